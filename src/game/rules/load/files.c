// Loads the content's files in turn.
#include "core/memory.h"
#include "game/rules/load/loader.h"

static const struct {
    const char *name;
    bool (*read)(Loader *loader, const json_t *file);
} readers[] = {{"items.json", load_items},     {"skills.json", load_skills},
               {"recipes.json", load_recipes}, {"creatures.json", load_creatures},
               {"stories.json", load_stories}, {"setting.json", load_setting},
               {"tuning.json", load_tuning}};

static bool read_files(Loader *loader, const EmbeddedFile *overrides)
{
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        const char *name = readers[i].name;
        const EmbeddedFile *file = overrides ? embedded_find(overrides, name) : NULL;
        loader->is_fallback = overrides && !file;
        if (!file)
            file = embedded_find(content_files, name);
        json_t *document = json_parse(file->bytes, NULL, loader->problem);
        bool is_read = document && readers[i].read(loader, document);
        json_decref(document); // its tree is ten times the size of its text
        if (!is_read)
            return failure_within(loader->problem, "%s", name);
    }
    return true;
}

Content *content_load(const EmbeddedFile *overrides, Problem *problem)
{
    Content *content = xcalloc(1, sizeof *content);
    Loader loader = {.content = content, .problem = problem};
    bool loaded = read_files(&loader, overrides);
    names_free(&loader.items);
    names_free(&loader.recipes);
    names_free(&loader.groups);
    if (loaded)
        return content;
    content_free(content);
    return NULL;
}
