// Where the player lives, the places where they might, and where each building goes.
#include "core/number.h"
#include "game/plan/winter.h"
#include "game/rules/describe.h"

enum {
    YARD_RADIUS = 3,
    LEAST_PLOTS = 5, // of the seven hexes of a site
    NEAR = 3,        // hexes
    FAR = 7,
    NEIGHBOURS_WITHIN = 12,
    UNKNOWN = 99,
    SITES_APART = 3,
    MINUTES_PER_HEX_AWAY = 240, // what a hex further from timber or water costs over a year
};

static int shelter_of(const Item *item)
{
    return bonus_perk(&item->bonus, PERK_REST) > 0 ? bonus_perk(&item->bonus, PERK_SHELTER) : 0;
}

const Structure *home_shelter(const Game *game)
{
    const Structure *home = NULL;
    int best = 1;
    for (int i = 0; i < game->structure_count; i++) {
        int shelter = shelter_of(&game->content->items[game->structures[i].item]);
        if (shelter >= best) {
            home = &game->structures[i];
            best = shelter;
        }
    }
    return home;
}

const Structure *home_shelter_within(const Game *game, int hexes)
{
    const Structure *home = home_shelter(game);
    return home && grid_distance(WORLD_GRID, game->at, home->at) <= hexes ? home : NULL;
}

// A lean-to in the wild does not move the household, but a better house beside the old one does.
bool home_find(const Game *game, Cell *home)
{
    const Decision *chosen = game_decision(game, (Decision){.topic = TOPIC_HOME});
    const Structure *shelter = home_shelter(game);
    if (shelter && (!chosen || grid_distance(WORLD_GRID, shelter->at, chosen->at) <= YARD_RADIUS))
        *home = shelter->at;
    else if (chosen)
        *home = chosen->at;
    return shelter || chosen;
}

bool home_takes(const Content *content, const Recipe *recipe)
{
    if (recipe->kind != RECIPE_BUILD || recipe->ground.feature || recipe->ground.site >= 0)
        return false;
    const Item *building = &content->items[recipe->outputs.items[0].item];
    // A small fire or a snare is set up wherever it is needed.
    bool is_slight = recipe->level == 1 && !building->stores && !building->fence;
    return !building->hex_flag && !is_slight && stations_count(content, recipe) == 0;
}

// The hex from which to build on a plot that is nearest to the home's stores.
static bool find_stand(const Planner *planner, RecipeId id, Cell plot, Cell *stand)
{
    const World *world = &planner->game->world;
    Cell area[HEX_EDGES + 1];
    int least = UNKNOWN;
    for (int i = world_area(world, plot, area); i-- > 0;) {
        int distance = grid_distance(WORLD_GRID, area[i], planner->home);
        if (distance <= least && planner->walks[world_index(world, area[i])] < NEVER &&
            game_ground_suits_from(planner->game, id, area[i], plot)) {
            least = distance;
            *stand = area[i];
        }
    }
    return least < UNKNOWN;
}

static bool find_plot_in_ring(const Planner *planner, RecipeId id, Cell centre, int radius,
                              Cell *plot)
{
    const World *world = &planner->game->world;
    for (plot->y = centre.y - radius; plot->y <= centre.y + radius; plot->y++)
        for (plot->x = centre.x - radius; plot->x <= centre.x + radius; plot->x++)
            if (grid_distance(WORLD_GRID, *plot, centre) == radius &&
                world_contains(world, *plot) && planner->walks[world_index(world, *plot)] < NEVER &&
                game_ground_suits(planner->game, id, *plot))
                return true;
    return false;
}

// The first ring is for dwellings, stores and the fire, the second for fences, the third for
// workshops.
bool home_find_plot(const Planner *planner, RecipeId id, Cell *plot, Cell *stand)
{
    const Content *content = planner->content;
    const Item *building = &content->items[content->recipes[id].outputs.items[0].item];
    if (building->fence && home_find_fence_plot(planner, id, plot))
        return find_stand(planner, id, *plot, stand);
    int nearest = building->stores ? 1 : YARD_RADIUS;
    for (int ring = shelter_of(building) ? 0 : nearest; ring <= 2 * YARD_RADIUS; ring++)
        if (find_plot_in_ring(planner, id, planner->home, ring, plot))
            return find_stand(planner, id, *plot, stand);
    return false;
}

bool home_find_fence_plot(const Planner *planner, RecipeId id, Cell *plot)
{
    Cell larder = winter_stock(planner->game).larder;
    for (int ring = planner->game->tuning.fence_radius; ring > 0; ring--)
        if (find_plot_in_ring(planner, id, larder, ring, plot))
            return true;
    return false;
}

typedef enum { BY_TIMBER, BY_WATER, BY_STONE, BY_VILLAGE, BY_COUNT } Amenity;

// Hexes to the nearest of each that the player has seen.
typedef struct {
    int to[BY_COUNT];
    int to_river;
    int village;
} HomeSite;

static void note_hex(const Tuning *tuning, const Hex *hex, int distance, HomeSite *site)
{
    Amenity amenity = BY_COUNT;
    if (hex_is_water(hex) && hex->terrain != TERRAIN_OCEAN)
        amenity = BY_WATER;
    else if (tuning->has_timber[hex->terrain])
        amenity = BY_TIMBER;
    else if (tuning->has_stone[hex->terrain])
        amenity = BY_STONE;
    if (amenity != BY_COUNT)
        site->to[amenity] = min_int(site->to[amenity], distance);
    if (hex->flags & HEX_RIVER)
        site->to_river = min_int(site->to_river, distance);
}

static HomeSite look_round(const Game *game, Cell centre)
{
    const World *world = &game->world;
    HomeSite site = {{UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN}, UNKNOWN, -1};
    for (Cell cell = {0, centre.y - FAR}; cell.y <= centre.y + FAR; cell.y++) {
        for (cell.x = centre.x - FAR; cell.x <= centre.x + FAR; cell.x++) {
            int distance = grid_distance(WORLD_GRID, cell, centre);
            if (distance <= FAR && world_contains(world, cell) &&
                (world_hex(world, cell)->flags & HEX_SEEN))
                note_hex(&game->tuning, world_hex(world, cell), distance, &site);
        }
    }
    for (int i = 0; i < world->village_count; i++) {
        int distance = grid_distance(WORLD_GRID, world->villages[i].at, centre);
        if ((world_hex(world, world->villages[i].at)->flags & HEX_SEEN) &&
            distance < site.to[BY_VILLAGE]) {
            site.to[BY_VILLAGE] = distance;
            site.village = i;
        }
    }
    return site;
}

static RecipeId find_dwelling(const Content *content)
{
    for (int id = 1; id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        if (home_takes(content, recipe) &&
            shelter_of(&content->items[recipe->outputs.items[0].item]))
            return (RecipeId)id;
    }
    return 0;
}

static bool has_room(const Planner *planner, RecipeId dwelling, Cell cell)
{
    const World *world = &planner->game->world;
    if (!game_ground_suits(planner->game, dwelling, cell))
        return false;
    Cell area[HEX_EDGES + 1];
    int plots = 0;
    for (int i = world_area(world, cell, area); i-- > 0;)
        plots += game_ground_suits(planner->game, dwelling, area[i]) &&
                 move_check(world, &planner->mover, cell, area[i]) == MOVE_OK;
    return plots >= LEAST_PLOTS;
}

static void offer_site(const Planner *planner, Cell cell, Plan *plan)
{
    for (int i = 0; i < plan->option_count; i++)
        if (grid_distance(WORLD_GRID, plan->options[i].answer.at, cell) < SITES_APART)
            return;
    HomeSite site = look_round(planner->game, cell);
    PlanOption option = {.answer = {TOPIC_HOME, .way = WAY_MAKE, .at = cell},
                         .minutes = survey_walk_to(planner, cell)};
    option.risks |= site.to[BY_TIMBER] > NEAR ? RISK_NO_TIMBER : 0;
    option.risks |= site.to[BY_WATER] > FAR ? RISK_NO_WATER : 0;
    option.risks |= site.to[BY_VILLAGE] > NEIGHBOURS_WITHIN ? RISK_NO_NEIGHBOURS : 0;
    option.risks |= site.to_river <= NEAR ? RISK_RIVERSIDE : 0;
    question_add_option(planner, option, plan);
}

// The nearest site with room, and the nearest that is close to each amenity.
void home_list_sites(const Planner *planner, Plan *plan)
{
    const World *world = &planner->game->world;
    RecipeId dwelling = find_dwelling(planner->content);
    Cell best[BY_COUNT + 1];
    int least[BY_COUNT + 1] = {NEVER, NEVER, NEVER, NEVER, NEVER};
    for (int i = 0; dwelling && i < world_cell_count(world); i++) {
        Cell cell = world_cell(world, i);
        if (planner->walks[i] > 2 * HOME_WORTH_WALKING * MINUTES_PER_HEX ||
            !has_room(planner, dwelling, cell))
            continue;
        HomeSite site = look_round(planner->game, cell);
        for (int by = 0; by <= BY_COUNT; by++) {
            int hexes = by < BY_COUNT ? site.to[by] : 0;
            int cost = planner->walks[i] + hexes * MINUTES_PER_HEX_AWAY;
            if (hexes <= NEAR + 1 && cost < least[by]) {
                least[by] = cost;
                best[by] = cell;
            }
        }
    }
    for (int by = BY_COUNT; by >= 0; by--)
        if (least[by] < NEVER)
            offer_site(planner, best[by], plan);
}

void home_describe_site(const Game *game, Cell cell, Buffer *out)
{
    static const char *const words[] = {"By the woods", "By the water", "Under the rocks"};
    HomeSite site = look_round(game, cell);
    Amenity nearest = BY_STONE;
    for (int by = BY_WATER; by >= BY_TIMBER; by--)
        nearest = site.to[by] < site.to[nearest] ? (Amenity)by : nearest;
    if (site.to[BY_VILLAGE] <= NEAR + 1)
        buffer_printf(out, "By %s", game->world.villages[site.village].name);
    else
        buffer_append_text(out, site.to[nearest] <= NEAR ? words[nearest] : "In the open");
    buffer_append_text(out, ", ");
    buffer_append_text(out,
                       cell_equal(game->at, cell) ? "here" : describe_direction(game->at, cell));
}

void home_describe_surroundings(const Game *game, Cell cell, Buffer *out)
{
    static const char *const names[BY_COUNT] = {"timber", "fishing", "rock", "a village"};
    HomeSite site = look_round(game, cell);
    const char *gap = "Hexes to ";
    for (int by = 0; by < BY_COUNT; by++) {
        if (site.to[by] != UNKNOWN) {
            buffer_printf(out, "%s%s: %d", gap, names[by], site.to[by]);
            gap = "; to ";
        }
    }
    buffer_append_text(out, *gap == ';' ? "." : "");
}
