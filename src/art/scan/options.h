// What a user may say about a scan.
#ifndef ART_SCAN_OPTIONS_H
#define ART_SCAN_OPTIONS_H

#include "art/scan/outline.h"

typedef enum { SCAN_EDGE, SCAN_PATH, SCAN_KIND_COUNT } ScanKind;
typedef enum { SCAN_AUTO, SCAN_DARTS, SCAN_METHOD_COUNT } ScanMethod;

// The published rule: `samples` darts an edge, at most `depth` of the way to the centre, hit at
// `alpha` or more; the edge is set if at least `threshold` of them hit.
typedef struct {
    int samples;
    double depth;
    int alpha;
    double threshold;
    uint64_t seed;
} DartsOptions;

typedef struct {
    ScanKind kind;
    ScanMethod method;
    DartsOptions darts;
    bool has_darts_option;
    bool has_shape;
    Shape shape;
    bool has_box;
    Box box;
    int polygon_corners; // 0 if no polygon was given
    Point polygon[OUTLINE_MAX_CORNERS];
    int32_t sheet_width, sheet_height; // of one frame; 0 if files are not sheets
} ScanOptions;

ScanOptions scan_options_default(void);

// Sets one of shape, kind, method, samples, depth, alpha, threshold, seed, box, polygon and sheet
// from its text. The problem names the option.
bool scan_options_set(ScanOptions *options, const char *name, const char *value, Problem *problem);

// Fails if the options contradict each other. scan_tiles calls it.
bool scan_options_check(const ScanOptions *options, Problem *problem);

#endif
