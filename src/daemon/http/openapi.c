// The OpenAPI document.
#include "daemon/http/openapi.h"

#include <ctype.h>

#include "core/embedded.h"
#include "core/json.h"

extern const EmbeddedFile openapi_files[];

static json_t *words_of(const Option *option)
{
    json_t *words = json_array();
    for (size_t i = 0; i < option->word_count; i++)
        if (option->words[i])
            json_array_append_new(words, json_string(option->words[i]));
    return words;
}

static json_t *schema_of(const Option *option)
{
    switch (option->kind) {
    case OPTION_FLAG:
        return json_pack("{ss}", "type", "boolean");
    case OPTION_INTEGER:
        return json_pack("{ss sI sI}", "type", "integer", "minimum", (json_int_t)option->low,
                         "maximum", (json_int_t)option->high);
    case OPTION_REAL:
        return json_pack("{ss sf sf}", "type", "number", "minimum", option->low, "maximum",
                         option->high);
    case OPTION_WORD:
        return json_pack("{ss so}", "type", "string", "enum", words_of(option));
    default:
        return json_pack("{ss ss*}", "type", "string", "title", option->value);
    }
}

static void add_parameters(json_t *entry, const Option *table)
{
    if (!json_object_get(entry, "parameters"))
        json_object_set_new(entry, "parameters", json_array());
    Option option;
    for (size_t i = 0; option_at(table, i, &option); i++)
        json_array_append_new(json_object_get(entry, "parameters"),
                              json_pack("{ss ss sb ss so}", "name", option.name, "in", "query",
                                        "required", option.is_required, "description", option.help,
                                        "schema", schema_of(&option)));
}

static json_t *find_entry(const json_t *document, const Endpoint *route)
{
    char method[8] = "";
    for (size_t i = 0; route->method[i] && i < sizeof method - 1; i++)
        method[i] = (char)tolower(route->method[i]);
    return json_object_get(json_object_get(json_object_get(document, "paths"), route->path),
                           method);
}

json_t *openapi_document(const Routes *routes, Problem *problem)
{
    json_t *document = json_parse(openapi_files[0].bytes, NULL, problem);
    if (!document)
        return NULL;
    json_object_set_new(json_object_get(document, "info"), "version", json_string(PACKAGE_VERSION));
    for (size_t i = 0; i < routes->count; i++) {
        const Endpoint *route = &routes->items[i];
        json_t *entry = find_entry(document, route);
        if (entry && route->operation && route->operation->uses_tileset)
            add_parameters(entry, tileset_choice_options);
        if (entry && route->options)
            add_parameters(entry, route->options);
    }
    return document;
}
