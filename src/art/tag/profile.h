// What a picture shows of its grid along one axis: where it breaks, and how far apart it repeats.
#ifndef ART_TAG_PROFILE_H
#define ART_TAG_PROFILE_H

#include "art/image/image.h"

enum { LEAST_PITCH = 6, MOST_PITCH = 520 };

// A line is a column, or for the vertical profile a row.
typedef struct {
    int32_t length;
    float *breaks;  // how much each line differs from the one before it
    bool *is_flat;  // the line is of one colour
    float *repeats; // by pitch: how well edges recur that far on, from -1 to 1
    int32_t most_pitch;
} AxisProfile;

AxisProfile profile_new(const Image *image, bool is_vertical);
void profile_free(AxisProfile *profile);

// How far the pitch stands out from those beside it, either way. Above 3 is seldom chance.
float profile_repeat_evidence(const AxisProfile *profile, int32_t pitch);

// The same for the breaks on lines `first`, `first + pitch` and so on.
float profile_break_evidence(const AxisProfile *profile, int32_t first, int32_t pitch);

#endif
