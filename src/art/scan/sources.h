// The tiles in an upload: its PNG files decoded, and cut up if they are sheets.
#ifndef ART_SCAN_SOURCES_H
#define ART_SCAN_SOURCES_H

#include "art/image/image.h"
#include "art/scan/options.h"
#include "art/upload/upload.h"

typedef struct {
    const char *path; // belongs to the upload
    int32_t frame;    // in its sheet, row by row from 0; -1 if it is a whole file
    int32_t x, y;     // in its sheet
    bool had_magenta; // for transparency
    Opacity opacity;
    Image image; // {0} unless colour was kept
} ScanSource;

typedef struct {
    const Upload *upload;
    const ScanOptions *options;
    const Limits *limits;
    json_t *warnings;
    bool keeps_colour;          // which takes five times the memory
    const SheetLayout *guessed; // for each file, in place of the options' sheet; may be NULL
} ScanLoad;

// Gives at least one source, in upload order. Free them whether or not it succeeds.
bool scan_sources_load(const ScanLoad *load, ScanSource **sources, size_t *count, Problem *problem);
void scan_sources_free(ScanSource *sources, size_t count);

#endif
