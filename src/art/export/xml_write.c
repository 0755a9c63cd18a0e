// Writes trees in the shape of Tiled's JSON as its XML.
#include "art/export/xml_write.h"

#include <string.h>

#include "core/text.h"

static void write_attribute(Buffer *out, const char *name, const json_t *value)
{
    buffer_printf(out, " %s=\"", name);
    if (json_is_boolean(value))
        buffer_append_text(out, json_is_true(value) ? "1" : "0");
    else if (json_is_string(value))
        text_append_xml(out, json_string_value(value));
    else if (!json_is_array(value))
        json_append(out, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        buffer_printf(out, "%s%d", i ? "," : "", (int)json_integer_value(json_array_get(value, i)));
    buffer_append_text(out, "\"");
}

static void write_list(Buffer *out, const char *element, json_t *list, int depth)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        xml_write_element(out, element, json_array_get(list, i), depth);
}

static void write_wrapped(Buffer *out, const char *wrapper, const char *element, json_t *tree,
                          int depth)
{
    if (json_array_size(json_object_get(tree, wrapper)) == 0)
        return;
    buffer_printf(out, "%*s<%s>\n", depth, "", wrapper);
    write_list(out, element, json_object_get(tree, wrapper), depth + 1);
    buffer_printf(out, "%*s</%s>\n", depth, "", wrapper);
}

static void write_start_tag(Buffer *out, const char *element, json_t *tree, int depth)
{
    // In JSON a map's and a layer's "type" say what the element's name says here.
    bool keeps_type = strcmp(element, "tile") == 0 || strcmp(element, "property") == 0 ||
                      strcmp(element, "wangset") == 0;
    buffer_printf(out, "%*s<%s", depth, "", element);
    for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        bool is_child =
            json_is_object(value) || (json_is_array(value) && strcmp(key, "wangid") != 0);
        if (!is_child && strncmp(key, "image", 5) != 0 && strcmp(key, "transparentcolor") != 0 &&
            (keeps_type || strcmp(key, "type") != 0))
            write_attribute(out, key, value);
    }
    buffer_append_text(out, ">\n");
}

void xml_open_element(Buffer *out, const char *element, json_t *tree, int depth)
{
    write_start_tag(out, element, tree, depth++);
    if (json_object_get(tree, "tileoffset"))
        xml_write_element(out, "tileoffset", json_object_get(tree, "tileoffset"), depth);
    if (json_object_get(tree, "grid"))
        xml_write_element(out, "grid", json_object_get(tree, "grid"), depth);
    write_wrapped(out, "properties", "property", tree, depth);
    if (json_object_get(tree, "image")) {
        buffer_printf(out, "%*s<image", depth, "");
        write_attribute(out, "width", json_object_get(tree, "imagewidth"));
        write_attribute(out, "height", json_object_get(tree, "imageheight"));
        const char *clear = json_string_value(json_object_get(tree, "transparentcolor"));
        if (clear)
            buffer_printf(out, " trans=\"%s\"", clear + 1);
        write_attribute(out, "source", json_object_get(tree, "image"));
        buffer_append_text(out, "/>\n");
    }
    write_list(out, "tileset", json_object_get(tree, "tilesets"), depth);
    write_list(out, "tile", json_object_get(tree, "tiles"), depth);
    write_wrapped(out, "animation", "frame", tree, depth);
    write_wrapped(out, "wangsets", "wangset", tree, depth);
    write_list(out, "wangcolor", json_object_get(tree, "colors"), depth);
    write_list(out, "wangtile", json_object_get(tree, "wangtiles"), depth);
}

void xml_write_element(Buffer *out, const char *element, json_t *tree, int depth)
{
    size_t start = out->size;
    xml_open_element(out, element, tree, depth);
    if (memchr(out->data + start, '\n', out->size - start - 1)) {
        buffer_printf(out, "%*s</%s>\n", depth, "", element);
        return;
    }
    out->size -= strlen(">\n");
    buffer_append_text(out, "/>\n");
}
