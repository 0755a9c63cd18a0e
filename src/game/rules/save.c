// The save format: a header with a checksum, the id tables, then each field of the game in turn.
// A new field is one line under `if (codec_since(codec, N))`; save_upgrade.c fills it in for an
// older save where 0 will not do.
#include "game/rules/save.h"

#include <endian.h>
#include <string.h>

#include "core/memory.h"
#include "game/rules/codec.h"
#include "game/rules/internal.h"

static const char magic[] = "HEXSAVE\n";

enum {
    MAGIC_SIZE = sizeof magic - 1,
    CHECKSUM_SIZE = sizeof(uint64_t),
    SEALED_FROM = MAGIC_SIZE + CHECKSUM_SIZE, // the version is the first thing that it covers
    MAX_TALLY = 1 << 30,                      // leaves room to count on without overflow
    MAX_WAIT = 1 << 24,
};

static void code_setting(Codec *codec, Game *game)
{
    codec_text(codec, game->seed, sizeof game->seed);
    if (!codec_since(codec, 2))
        game_chances_seed(game, codec_wide(codec, 0));
    for (int i = 0; codec_since(codec, 2) && i < CHANCE_COUNT; i++)
        CODE_WIDE(game->streams[i].state);
    CODE_INT(game->turn, 0, MAX_TALLY);
    CODE_INT(game->clock, 0, MAX_TALLY);
    CODE_ENTRY(game->weather, TABLE_WEATHERS);
    CODE_ENTRY(game->next_weather, TABLE_WEATHERS);
    if (codec_since(codec, 2))
        CODE_INT(game->omen_count, PLAIN_OMENS, WORLD_OMENS);
    else
        game->omen_count = PLAIN_OMENS;
    for (int i = 0; i < game->omen_count; i++)
        CODE_ENTRY(game->omens[i], TABLE_OMENS);
    if (codec_since(codec, 2))
        CODE_INT(game->difficulty, 0, DIFFICULTY_COUNT - 1);
    CODE_FLAG(game->ore_world);
    CODE_FLAG(game->free_mode);
    CODE_FLAG(game->ever_free);
    CODE_INT(game->fate, 0, FATE_COUNT - 1);
    CODE_ENTRY(game->ending, TABLE_RECIPES);
    codec_text(codec, game->cause, sizeof game->cause);
}

static void code_player(Codec *codec, Game *game)
{
    codec_cell(codec, &game->world, &game->at);
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        CODE_INT(game->vitals[vital], 0, VITAL_MAX);
    CODE_INT(game->gold, 0, MAX_GOLD);
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        CODE_INT(game->levels[skill], 1, MAX_LEVEL);
        CODE_INT(game->xp[skill], 0, MAX_XP);
    }
    CODE_ENTRY(game->unfinished, TABLE_RECIPES);
    CODE_INT(game->unfinished_minutes, 0, MAX_WAIT);
    CODE_INT(game->second_wind_day, 0, MAX_TALLY);
    CODE_INT(game->kills, 0, MAX_TALLY);
    CODE_INT(game->steps, 0, MAX_TALLY);
    CODE_ENTRY(game->goal.item, TABLE_ITEMS);
    CODE_ENTRY(game->goal.recipe, TABLE_RECIPES);
    CODE_INT(game->lesson, 0, MAX_LESSONS);
}

// One value for each entry of a table. Only those that are set must still exist.
static void code_history(Codec *codec, Game *game)
{
    bool reading = codec_reading(codec);
    for (int saved = 0; saved < codec_table_size(codec, TABLE_RECIPES); saved++) {
        int day = codec_int(codec, reading ? 0 : game->first_day[saved], 0, MAX_TALLY);
        if (day && reading)
            game->first_day[codec_renumber(codec, TABLE_RECIPES, saved)] = day;
    }
    for (int saved = 0; saved < codec_table_size(codec, TABLE_ITEMS); saved++) {
        if (codec_flag(codec, !reading && game->built[saved]) && reading)
            game->built[codec_renumber(codec, TABLE_ITEMS, saved)] = true;
    }
    for (int site = 0; site < game->world.site_count; site++)
        CODE_FLAG(game->site_visited[site]);
}

static void code_market(Codec *codec, Market *market)
{
    CODE_INT(market->good_count, 0, MAX_GOODS);
    for (Good *good = market->goods; good < market->goods + market->good_count; good++) {
        CODE_ENTRY(good->item, TABLE_ITEMS);
        CODE_INT(good->price, 1, 2 * MAX_COUNT);
        CODE_INT(good->stock, 0, MAX_COUNT);
    }
    CODE_INT(market->lent_count, 0, MAX_LENT);
    for (int i = 0; i < market->lent_count; i++)
        CODE_ENTRY(market->lent[i], TABLE_ITEMS);
    CODE_INT(market->purse, 0, MAX_GOLD);
    CODE_ENTRY(market->request.item, TABLE_ITEMS);
    CODE_INT(market->request.count, 0, MAX_COUNT);
    CODE_FLAG(market->trusts);
    CODE_FLAG(market->visited);
}

static void code_log(Codec *codec, Log *log)
{
    CODE_INT(log->count, 0, MAX_TALLY);
    int kept = min_int(log->count, LOG_LENGTH);
    for (Message *message = log->messages; message < log->messages + kept; message++) {
        CODE_INT(message->turn, 0, MAX_TALLY);
        CODE_INT(message->tone, 0, TONE_COUNT - 1);
        int size = MESSAGE_SIZE;
        if (codec_since(codec, 2))
            size =
                codec_int(codec, message->text ? (int)strlen(message->text) + 1 : 1, 1, MAX_WAIT);
        if (codec_reading(codec))
            message->text = xcalloc((size_t)size, 1);
        codec_text(codec, message->text, (size_t)size);
    }
}

// A pack is read stack by stack, since the order of items may have changed.
static void code_pack(Codec *codec, Inventory *pack, int least)
{
    int count = codec_int(codec, pack->count, least, MAX_STACKS);
    for (int i = 0; i < count; i++) {
        ItemStack stack = codec_reading(codec) ? (ItemStack){0} : pack->stacks[i];
        CODE_ENTRY(stack.item, TABLE_ITEMS);
        CODE_INT(stack.count, 1, MAX_COUNT);
        CODE_INT(stack.fresh, 0, MAX_WAIT);
        if (codec_reading(codec) && !(stack.item && pack_add(pack, stack)))
            codec_fail(codec, "a pack holds the impossible");
    }
}

static void code_structures(Codec *codec, Game *game)
{
    CODE_INT(game->structure_count, 0, MAX_STRUCTURES);
    for (Structure *it = game->structures; it < game->structures + game->structure_count; it++) {
        codec_cell(codec, &game->world, &it->at);
        CODE_ENTRY(it->item, TABLE_ITEMS);
        CODE_INT(it->fuel, 0, MAX_FUEL);
        CODE_ENTRY(it->batch, TABLE_RECIPES);
        CODE_INT(it->wait, 0, MAX_WAIT);
    }
}

static void code_fighter(Codec *codec, const World *world, Creature *creature)
{
    CODE_INT(creature->mark_count, 0, MAX_MARKS);
    for (int i = 0; i < creature->mark_count; i++)
        codec_cell(codec, world, &creature->marks[i]);
    CODE_INT(creature->stride, 0, MAX_COUNT);
    CODE_INT(creature->dazed, 0, MAX_COUNT);
    CODE_FLAG(creature->provoked);
    CODE_FLAG(creature->of_pack);
}

static void code_hardships(Codec *codec, Game *game)
{
    Den *den = &game->den;
    CODE_INT(game->wet, 0, VITAL_MAX);
    CODE_INT(game->awake, 0, MAX_WAIT);
    CODE_INT(game->reloading, 0, MAX_COUNT);
    CODE_FLAG(game->predates_winter_steps);
    codec_text(codec, game->hindsight, sizeof game->hindsight);
    CODE_INT(game->hunters_shy_until, 0, MAX_TALLY);
    CODE_FLAG(den->exists);
    CODE_FLAG(den->found);
    codec_cell(codec, &game->world, &den->at);
    CODE_INT(den->wolves, 0, den_species(game->content) < 0 ? 0 : MAX_CREATURES);
    CODE_INT(den->quiet_until, 0, MAX_TALLY);
    CODE_FLAG(den->raid_due);
    CODE_FLAG(den->after_player);
    codec_cell(codec, &game->world, &den->target);
    CODE_INT(den->stolen, 0, MAX_GOLD);
}

static void code_stories(Codec *codec, Game *game)
{
    for (VillageLife *it = game->villages; it < game->villages + game->world.village_count; it++) {
        CODE_INT(it->food, 0, MAX_GOLD);
        CODE_INT(it->days_eaten, 0, MAX_COUNT);
        CODE_INT(it->hungry_days, 0, MAX_TALLY);
        CODE_INT(it->emptied_day, 0, MAX_TALLY);
        CODE_ENTRY(it->lost_craft, TABLE_ITEMS);
        CODE_INT(it->requests_met, 0, MAX_TALLY);
        CODE_FLAG(it->request_told);
        CODE_FLAG(it->angry);
        CODE_FLAG(it->was_poor);
        CODE_FLAG(it->saved);
    }
    for (SiteTale *it = game->tales; it < game->tales + game->world.site_count; it++) {
        codec_text(codec, it->id, sizeof it->id);
        CODE_INT(it->decision, 0, MAX_TALE_OPTIONS);
        CODE_FLAG(it->approached);
    }
}

static void code_creatures(Codec *codec, Game *game)
{
    if (codec_since(codec, 2))
        CODE_INT(game->last_creature_id, 0, MAX_TALLY);
    CODE_INT(game->creature_count, 0, MAX_CREATURES);
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (!codec_since(codec, 2))
            it->id = ++game->last_creature_id;
        else
            CODE_INT(it->id, 1, MAX_TALLY);
        CODE_ENTRY(it->species, TABLE_SPECIES);
        codec_cell(codec, &game->world, &it->at);
        CODE_INT(it->health, 1, MAX_COUNT);
        CODE_INT(it->mood, 0, MOOD_COUNT - 1);
        if (codec_since(codec, 2))
            code_fighter(codec, &game->world, it);
    }
}

static void code_discoveries(Codec *codec, Game *game)
{
    CODE_INT(game->lack_count, 0, MAX_LACKS);
    for (WorldLack *lack = game->lacks; lack < game->lacks + game->lack_count; lack++) {
        CODE_ENTRY(lack->prop, TABLE_PROPS);
        codec_cell(codec, &game->world, &lack->at);
    }
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        for (int level = 3; level <= MAX_LEVEL; level += 2) {
            CODE_INT(game->deeds[skill][level], 0, LEVEL_DEEDS);
            CODE_INT(game->picks[skill][level], 0, 2);
        }
    }
    bool reading = codec_reading(codec);
    for (int saved = 0; saved < codec_table_size(codec, TABLE_RECIPES); saved++) {
        if (codec_flag(codec, !reading && game->secret[saved]) && reading)
            game->secret[codec_renumber(codec, TABLE_RECIPES, saved)] = true;
    }
}

static void code_decisions(Codec *codec, Game *game)
{
    if (!codec_since(codec, 2))
        return;
    CODE_INT(game->goal.count, 0, MAX_COUNT);
    CODE_FLAG(game->goal.is_winter);
    CODE_ENTRY(game->ambition, TABLE_RECIPES);
    CODE_INT(game->decision_count, 0, MAX_DECISIONS);
    for (Decision *it = game->decisions; it < game->decisions + game->decision_count; it++) {
        CODE_INT(it->topic, 0, TOPIC_COUNT - 1);
        CODE_ENTRY(it->subject, TABLE_ITEMS);
        CODE_INT(it->skill, 0, SKILL_COUNT - 1);
        CODE_INT(it->way, WAY_MAKE, WAY_COUNT - 1);
        CODE_ENTRY(it->item, TABLE_ITEMS);
        CODE_ENTRY(it->recipe, TABLE_RECIPES);
        CODE_INT(it->number, 0, MAX_COUNT);
        codec_cell(codec, &game->world, &it->at);
        CODE_INT(it->day, 0, MAX_TALLY);
    }
}

static void code_game(Codec *codec, Game *game)
{
    codec_tables(codec);
    codec_world(codec, &game->world);
    code_setting(codec, game);
    code_player(codec, game);
    code_history(codec, game);
    if (codec_since(codec, 2)) {
        code_hardships(codec, game);
        code_stories(codec, game);
    }
    if (codec_since(codec, 2))
        code_discoveries(codec, game);
    code_decisions(codec, game);
    for (int village = 0; village < game->world.village_count; village++)
        code_market(codec, &game->markets[village]);
    code_log(codec, &game->log);
    code_structures(codec, game);
    CODE_INT(game->store_count, 0, MAX_STORES);
    for (int i = 0; i < game->store_count; i++) {
        codec_cell(codec, &game->world, &game->stores[i].at);
        code_pack(codec, &game->stores[i].pack, 1);
        if (codec_since(codec, 2))
            CODE_FLAG(game->stores[i].parked);
    }
    code_pack(codec, &game->pack, 0);
    code_creatures(codec, game);
}

static uint64_t checksum_of(const uint8_t *save, size_t size)
{
    static const uint8_t version_1[] = {1, 0, 0, 0};
    Bytes sealed = {save + SEALED_FROM, size - SEALED_FROM};
    bool is_version_1 =
        sealed.size >= sizeof version_1 && memcmp(sealed.data, version_1, sizeof version_1) == 0;
    return htole64(is_version_1 ? hash_bytes(sealed) : hash_bulk(sealed));
}

void save_seal(uint8_t *save, size_t size)
{
    if (size < SEALED_FROM)
        return;
    uint64_t checksum = checksum_of(save, size);
    memcpy(save + MAGIC_SIZE, &checksum, CHECKSUM_SIZE);
}

void game_save(const Game *game, Buffer *out)
{
    size_t start = out->size;
    Codec codec = {.content = game->content, .out = out, .version = SAVE_FORMAT_VERSION};
    buffer_append_text(out, magic);
    codec_wide(&codec, 0);
    codec_int(&codec, SAVE_FORMAT_VERSION, 1, MAX_TALLY);
    code_game(&codec, (Game *)game);
    save_seal(out->data + start, out->size - start);
}

static bool check_header(Codec *codec, Bytes save)
{
    if (save.size < SEALED_FROM || !bytes_start_with(save, magic))
        return failure(codec->problem, PROBLEM_MALFORMED,
                       "this is not a saved game, or it is damaged");
    uint64_t checksum = checksum_of(save.data, save.size);
    if (memcmp(save.data + MAGIC_SIZE, &checksum, CHECKSUM_SIZE) != 0)
        codec_fail(codec, "its checksum is wrong");
    codec->in = (Bytes){save.data + SEALED_FROM, save.size - SEALED_FROM};
    int version = codec_int(codec, 0, 1, MAX_TALLY);
    codec->version = version;
    if (version > SAVE_FORMAT_VERSION)
        return failure(codec->problem, PROBLEM_INVALID,
                       "the save is from a newer Hex World (format %d; this one reads up to %d)",
                       version, SAVE_FORMAT_VERSION);
    return !codec->failed;
}

static void place_structures(Codec *codec, Game *game)
{
    for (Structure *it = game->structures; it < game->structures + game->structure_count; it++) {
        Hex *hex = world_hex(&game->world, it->at);
        if (hex->building || !item_of(game, it->item)->building)
            codec_fail(codec, "a building cannot be where it is");
        hex->building = it->item;
    }
}

static void check_whole(Codec *codec, Game *game)
{
    if (codec->in.size)
        codec_fail(codec, "it goes on past its end");
    if (!codec->failed && !world_is_sound(&game->world))
        codec_fail(codec, "its map is impossible");
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        if (creature->mood != MOOD_TAME && cell_equal(creature->at, game->at))
            codec_fail(codec, "a creature is where the player is");
    }
    if (!codec->failed)
        place_structures(codec, game);
}

Game *game_load(const Content *content, Bytes save, Problem *problem)
{
    Codec codec = {.content = content, .problem = problem};
    if (!check_header(&codec, save))
        return NULL;
    Game *game = xcalloc(1, sizeof *game);
    game->content = content;
    code_game(&codec, game);
    check_whole(&codec, game);
    if (codec.failed) {
        game_free(game);
        return NULL;
    }
    world_mark_currents(&game->world);
    game_refresh(game);
    if (!codec_since(&codec, 2))
        save_upgrade_from_1(game);
    return game;
}
