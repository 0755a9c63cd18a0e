// What a user may say about a scan.
#ifndef ART_SCAN_OPTIONS_H
#define ART_SCAN_OPTIONS_H

#include "art/image/sheet.h"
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
    uint32_t seed;
} DartsOptions;

typedef struct {
    ScanKind kind;
    ScanMethod method;
    DartsOptions darts;
    bool has_shape;
    Shape shape;
    bool shapes_may_differ; // between frames of different sizes
    bool finds_no_diamonds;
    bool has_box;
    Box box;
    int polygon_corners; // 0 if no polygon was given
    Point polygon[OUTLINE_MAX_CORNERS];
    SheetLayout sheet;
} ScanOptions;

#define SCAN_OPTIONS_DEFAULT .darts = {.samples = 100, .depth = 0.25, .alpha = 40, .threshold = 0.5}

ScanOptions scan_options_default(void);

// Each sets one option of a ScanOptions from its text. They fit an option table's `parse`.
bool scan_parse_shape(const char *text, void *options, Problem *problem);
bool scan_parse_box(const char *text, void *options, Problem *problem);
bool scan_parse_polygon(const char *text, void *options, Problem *problem);
bool scan_parse_sheet(const char *text, void *options, Problem *problem);

// The same by name: shape, box, polygon or sheet. The problem names the option.
bool scan_options_set(ScanOptions *options, const char *name, const char *value, Problem *problem);

// Fails if the options contradict each other. scan_tiles calls it.
bool scan_options_check(const ScanOptions *options, Problem *problem);

// The outline that `polygon` gives.
Outline scan_options_polygon(const ScanOptions *options);

#endif
