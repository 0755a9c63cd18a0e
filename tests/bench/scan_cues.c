// Prints the scanner's cues, for scan_accuracy.py to fit weights to.
// Usage: scan_cues edge|path POLYGON PNG...
// A line for each file: its solidity, then MAX_CUES numbers for each of MAX_EDGES mask bits.
#include <stdio.h>
#include <string.h>

#include "art/scan/cues.h"
#include "art/scan/options.h"
#include "core/file.h"

static void print_cues(const Image *image, const Outline *outline, bool is_path)
{
    Probe probe;
    Polar polar;
    Evidence evidence;
    probe_init(&probe, outline, image->width, image->height);
    Opacity opacity = image_opacity(image);
    probe_read(&probe, &opacity, &polar);
    opacity_free(&opacity);
    probe_free(&probe);
    (is_path ? cues_of_path : cues_of_overlay)(&polar, &evidence);
    printf("%g", evidence.solidity);
    for (int bit = 0; bit < MAX_EDGES; bit++)
        for (int cue = 0; cue < MAX_CUES; cue++)
            printf(" %g", evidence.cues[bit][cue]);
    putchar('\n');
}

int main(int argc, char **argv)
{
    Problem problem = {.detail = "usage: scan_cues edge|path POLYGON PNG..."};
    Limits limits = limits_default();
    ScanOptions options = scan_options_default();
    bool ok = argc > 3 && scan_parse_polygon(argv[2], &options, &problem);
    for (int i = 3; ok && i < argc; i++) {
        Outline outline = scan_options_polygon(&options);
        Buffer file = {0};
        Image image = {0};
        ok = file_read(argv[i], limits.body_bytes, &file, &problem) &&
             image_read_png(buffer_bytes(&file), &limits, &image, &problem);
        if (ok)
            print_cues(&image, &outline, strcmp(argv[1], "path") == 0);
        image_free(&image);
        buffer_free(&file);
    }
    if (!ok)
        fprintf(stderr, "scan_cues: %s\n", problem.detail);
    return !ok;
}
