// Tales, village stores and the epilogue, in words.
#include "game/rules/describe.h"
#include "game/rules/internal.h"
#include "game/rules/story.h"

static void describe_risk(const Game *game, const TaleOption *option, Buffer *out)
{
    int risk = game_option_risk(game, option);
    if (!risk)
        return;
    buffer_printf(out, "; %d%% risk of ", risk);
    if (option->wakes >= 0) {
        const char *name = game->content->species[option->wakes].look.name;
        buffer_printf(out, "%s %s", describe_article(name), name);
    } else {
        buffer_printf(out, "-%d health", option->harm);
    }
    if (option->unless.count) {
        buffer_append_text(out, " (none with ");
        describe_choice(game->content, &option->unless, out);
        buffer_append_text(out, ")");
    }
}

void describe_tale_option(const Game *game, int site, const TaleOption *option, Buffer *out)
{
    int village = game_village_near_site(game, site);
    const char *name = village < 0 ? "" : game->world.villages[village].name;
    describe_minutes(option->minutes, out);
    if (option->takes.count) {
        buffer_append_text(out, "; takes ");
        describe_amounts(game->content, &option->takes, out);
    }
    if (option->gives.count) {
        buffer_append_text(out, "; gives ");
        describe_amounts(game->content, &option->gives, out);
    }
    if (option->gold)
        buffer_printf(out, "%s %d gold", option->gives.count ? " and" : "; gives", option->gold);
    if (option->teaches)
        buffer_append_text(out, "; teaches a lost recipe");
    if (option->reveals)
        buffer_append_text(out, "; shows the country");
    if (village >= 0 && option->feeds)
        buffer_printf(out, "; %+d days of food for %s", option->feeds, name);
    if (village >= 0 && (option->angers || option->pleases))
        buffer_printf(out, "; %s will %s", name, option->angers ? "be angry" : "trust you");
    describe_risk(game, option, out);
}

void describe_village(const Game *game, int village, Buffer *out)
{
    const char *elder = game_elder(game, village);
    Amount request = game->markets[village].request;
    int days = game_village_days_short(game, village);
    if (game->villages[village].emptied_day) {
        buffer_append_text(out, "Nobody lives there now.");
        return;
    }
    if (request.item)
        buffer_printf(out, "%s wants %d %s by day %d, for %d gold.", elder, request.count,
                      counted_name(item_of(game, request.item), request.count),
                      game_request_due(game), game_request_reward(game, village));
    else
        buffer_printf(out, "%s asks nothing more this season.", elder);
    if (days)
        buffer_printf(out, " They are %d day%s short of food.", days, days == 1 ? "" : "s");
    if (game->villages[village].angry || game->markets[village].trusts)
        buffer_append_text(out,
                           game->villages[village].angry ? " They are angry." : " They trust you.");
}

static void write_friend(int village, const char *name, const char *elder, Buffer *out)
{
    if (village % 3 == 0)
        buffer_printf(out, "%s keeps a bed for you in %s.\n", elder, name);
    else if (village % 3 == 1)
        buffer_printf(out, "In %s, %s tells your story, and it grows.\n", name, elder);
    else
        buffer_printf(out, "The dogs of %s do not bark at you, and nor does %s.\n", name, elder);
}

static void write_village(const Game *game, int village, Buffer *out)
{
    const VillageLife *life = &game->villages[village];
    const Market *market = &game->markets[village];
    const char *name = game->world.villages[village].name, *elder = game_elder(game, village);
    if (life->emptied_day && !market->visited) {
        buffer_printf(out, "You never found %s. There is nothing there to find now.\n", name);
    } else if (life->emptied_day) {
        buffer_printf(out, "%s led what was left of %s into the snow on day %d", elder, name,
                      life->emptied_day);
        if (life->lost_craft)
            buffer_printf(out, ", and its %s went cold",
                          item_of(game, life->lost_craft)->look.name);
        buffer_append_text(out, ".\n");
    } else if (life->angry) {
        buffer_printf(out, "In %s they bar the door at your name. %s has not forgotten.\n", name,
                      elder);
    } else if (life->saved) {
        buffer_printf(out, "%s ate your food that winter. %s's next grandchild has your name.\n",
                      name, elder);
    } else if (life->requests_met > 1) {
        buffer_printf(out, "%s asked, and asked again, and you came. %s calls you kin.\n", name,
                      elder);
    } else if (market->trusts) {
        write_friend(village, name, elder, out);
    } else if (market->visited) {
        buffer_printf(out, "%s remembers a stranger who passed through.\n", name);
    }
}

static void write_site(const Game *game, int site, Buffer *out)
{
    const Tale *tale = game_tale_of(game, site);
    const char *name = game->world.sites[site].name;
    int decision = game->tales[site].decision;
    if (tale && decision && decision <= tale->option_count)
        buffer_printf(out, "At %s, %s\n", name, tale->options[decision - 1].epilogue);
    else if (tale && game->site_visited[site])
        buffer_printf(out, "%s is as you found it.\n", name);
}

static void write_beasts(const Game *game, Buffer *out)
{
    const Den *den = &game->den;
    int days = den->stolen / max_int(game->tuning.hunger_per_day, 1);
    if (den->exists && !den->wolves && game->tuning.pack_size)
        buffer_append_text(out, "The den across the river is empty, and the deer have noticed.\n");
    else if (days > 1)
        buffer_printf(out, "The pack wintered well, on %d days of your food.\n", days);
    else if (den->exists && game_winters(game))
        buffer_append_text(out, "The pack went back over the ice as thin as it came.\n");
    const Creature *companion = game_companion(game);
    if (companion)
        buffer_printf(out,
                      game->fate == FATE_DEAD
                          ? "Your %s waited three days, and then went wild again.\n"
                          : "Your %s is still at your heel.\n",
                      species_of(game, companion)->look.name);
}

void game_epilogue(const Game *game, Buffer *out)
{
    for (int village = 0; village < game->world.village_count; village++)
        write_village(game, village, out);
    for (int site = 0; site < game->world.site_count; site++)
        write_site(game, site, out);
    write_beasts(game, out);
}
