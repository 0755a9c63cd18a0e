// Writes trees in the shape of Tiled's JSON as its XML.
#ifndef ART_EXPORT_XML_WRITE_H
#define ART_EXPORT_XML_WRITE_H

#include "core/json.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

// Appends the start tag and the children, and leaves the element open for more.
void xml_open_element(Buffer *out, const char *element, json_t *tree, int depth);
void xml_write_element(Buffer *out, const char *element, json_t *tree, int depth);

#endif
