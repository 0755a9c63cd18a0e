// A plain word for a colour.
#ifndef ART_TAG_COLOUR_NAME_H
#define ART_TAG_COLOUR_NAME_H

#include "art/image/image.h"

const char *colour_name(Pixel colour);

#endif
