// Reads creatures.json.
#include "game/rules/load/loader.h"

static const char *const tempers[TEMPER_COUNT] = {"shy", "proud", "hunter"};
static const char *const blows[BLOW_COUNT] = {"bite", "spring", "sweep", "charge"};
static const char *const keys[] = {
    "name",   "text",  "look",   "temper",     "health", "damage",   "boldness",
    "senses", "speed", "on",     "seasons",    "by_day", "by_night", "first_day",
    "pack",   "drops", "bait",   "tame_level", "perks",  "yields",   "warns",
    "blow",   "climb", "brings", "work",       NULL};
static const Figure figures[] = {
    {"health", offsetof(Species, health), 1, MAX_FIGURE, JSON_REQUIRED},
    {"damage", offsetof(Species, damage), 0, 100, JSON_OPTIONAL},
    {"boldness", offsetof(Species, boldness), 0, 9, JSON_OPTIONAL},
    {"senses", offsetof(Species, senses), 1, 9, JSON_REQUIRED},
    {"speed", offsetof(Species, speed), 0, 100, JSON_REQUIRED},
    {"by_day", offsetof(Species, by_day), 0, 100, JSON_OPTIONAL},
    {"by_night", offsetof(Species, by_night), 0, 100, JSON_OPTIONAL},
    {"climb", offsetof(Species, climb), 1, 6, JSON_OPTIONAL},
    {"pack", offsetof(Species, pack), 1, 3, JSON_OPTIONAL},
    {"first_day", offsetof(Species, first_day), 1, MAX_FIGURE, JSON_OPTIONAL},
    {"tame_level", offsetof(Species, tame_level), 1, MAX_LEVEL, JSON_OPTIONAL},
    {0}};

static bool read_species(Loader *loader, const char *id, const json_t *entry, int index)
{
    Species *species = &loader->content->species[index];
    int temper = TEMPER_SHY, blow = BLOW_BITE;
    loader->content->species_count = index + 1;
    *species = (Species){.seasons = ~0U, .terrains = ~0U, .climb = 1, .warns = "turns on you"};
    bool read =
        json_check_keys(entry, keys, loader->problem) &&
        load_look(loader, id, entry, &species->look) &&
        load_figures(loader, entry, figures, species) &&
        load_word(loader, entry, "temper", tempers, TEMPER_COUNT, &temper) &&
        load_word_set(loader, entry, "on", terrain_names, TERRAIN_COUNT, &species->terrains) &&
        load_word_set(loader, entry, "seasons", season_names, SEASON_COUNT, &species->seasons) &&
        load_loot(loader, entry, "drops", &species->drops) &&
        load_word(loader, entry, "blow", blows, BLOW_COUNT, &blow) &&
        load_loot(loader, entry, "brings", &species->brings) &&
        load_text(loader, entry, "work", &species->work) &&
        load_item(loader, entry, "bait", &species->bait) &&
        load_bonus(loader, entry, &species->bonus) &&
        load_text(loader, entry, "warns", &species->warns);
    species->temper = (Temper)temper;
    species->blow = (BlowKind)blow;
    return read;
}

bool load_creatures(Loader *loader, const json_t *file)
{
    static const char *const sections[] = {"creatures", NULL};
    return json_check_keys(file, sections, loader->problem) &&
           load_section(loader, file, "creatures", MAX_SPECIES, read_species);
}
