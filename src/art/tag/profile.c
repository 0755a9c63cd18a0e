#include "art/tag/profile.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/vector.h"

// Any step of a few levels is an edge, and counts no more for being strong.
enum { STRONG_EDGE = 24, MOST_SAMPLES = 1 << 17, LANES = 16, ALL_PITCHES_UP_TO = 72 };

static int tone(Pixel pixel)
{
    return ((2 * pixel.r + 3 * pixel.g + pixel.b + 512) * pixel.a) >> 9;
}

// Runs through the picture along the axis, far enough apart to bound the work.
typedef struct {
    int16_t *along, *across; // steps in tone, run after run, each padded with zeros
    int32_t count;
    size_t stride;
} ToneRuns;

static int16_t edge(int from, int to)
{
    return (int16_t)clamp_int(to - from, -STRONG_EDGE, STRONG_EDGE);
}

static ToneRuns take_runs(const Image *image, bool is_vertical, AxisProfile *profile)
{
    int32_t length = profile->length, breadth = is_vertical ? image->width : image->height;
    size_t step = is_vertical ? (size_t)image->width : 1;
    size_t side_step = is_vertical ? 1 : (size_t)image->width;
    // An odd gap, so that runs do not all cross their tiles at one place.
    int32_t gap = (int32_t)((int64_t)length * breadth / MOST_SAMPLES) | 1;
    ToneRuns runs = {.count = (breadth + gap - 1) / gap, .stride = (size_t)length + LANES};
    runs.along = xcalloc(runs.stride * (size_t)runs.count, sizeof *runs.along);
    runs.across = xcalloc(runs.stride * (size_t)runs.count, sizeof *runs.across);
    for (int32_t run = 0; run < runs.count; run++) {
        const Pixel *pixels = image->pixels + (size_t)run * (size_t)gap * side_step;
        const Pixel *beside = run > 0 ? pixels - side_step : pixels;
        int before = tone(pixels[0]);
        for (size_t i = 0; i < (size_t)length; i++) {
            int here = tone(pixels[i * step]);
            runs.along[(size_t)run * runs.stride + i] = edge(before, here);
            runs.across[(size_t)run * runs.stride + i] = edge(tone(beside[i * step]), here);
            profile->breaks[i] += sqrtf((float)abs(here - before));
            profile->is_flat[i] &= here == tone(image->pixels[i * step]);
            before = here;
        }
    }
    return runs;
}

VECTOR_CLONES static int64_t correlate(const ToneRuns *runs, int32_t length, int32_t pitch)
{
    int64_t total = 0;
    size_t overlap = (size_t)(length - pitch + LANES - 1) / LANES * LANES;
    for (int32_t run = 0; run < runs->count; run++) {
        const int16_t *along = runs->along + (size_t)run * runs->stride;
        const int16_t *across = runs->across + (size_t)run * runs->stride;
        int32_t sum = 0;
        for (size_t i = 0; i < overlap; i++)
            sum += along[i] * along[i + (size_t)pitch] + across[i] * across[i + (size_t)pitch];
        total += sum;
    }
    return total;
}

// Large tiles come in round sizes, or divide the picture. Their neighbours serve for comparison.
static bool is_worth_measuring(int32_t length, int32_t pitch)
{
    for (int32_t near = pitch - 2; near <= pitch + 2; near++)
        if (near <= ALL_PITCHES_UP_TO || near % 32 == 0 || length % near == 0)
            return true;
    return false;
}

AxisProfile profile_new(const Image *image, bool is_vertical)
{
    int32_t length = is_vertical ? image->height : image->width;
    AxisProfile profile = {
        .length = length,
        .breaks = xcalloc((size_t)length, sizeof(float)),
        .is_flat = xmalloc((size_t)length, sizeof(bool)),
        .repeats = xcalloc(MOST_PITCH + 3, sizeof(float)),
        .most_pitch = min_int(length - 3, MOST_PITCH),
    };
    for (int32_t i = 0; i < length; i++)
        profile.is_flat[i] = true;
    ToneRuns runs = take_runs(image, is_vertical, &profile);
    float energy = (float)correlate(&runs, length, 0) / (float)length + 1;
    for (int32_t pitch = LEAST_PITCH - 2; pitch <= profile.most_pitch + 2; pitch++)
        if (is_worth_measuring(length, pitch))
            profile.repeats[pitch] = (float)correlate(&runs, length, pitch) /
                                     ((float)length - (float)pitch / 2) / energy;
    free(runs.along);
    free(runs.across);
    return profile;
}

void profile_free(AxisProfile *profile)
{
    free(profile->breaks);
    free(profile->is_flat);
    free(profile->repeats);
    *profile = (AxisProfile){0};
}

static float prominence(const AxisProfile *profile, int32_t pitch)
{
    const float *repeats = profile->repeats + pitch;
    return repeats[0] - max_float(repeats[-1] + repeats[1], repeats[-2] + repeats[2]) / 2;
}

// Between unlike tiles, the step into one is undone by the step out of it, exactly a pitch on.
static float hollowness(const AxisProfile *profile, int32_t pitch)
{
    const float *repeats = profile->repeats + pitch;
    float round = min_float(repeats[-1] + repeats[1], repeats[-2] + repeats[2]) / 2;
    return min_float(round, 0) - repeats[0];
}

float profile_repeat_evidence(const AxisProfile *profile, int32_t pitch)
{
    if (pitch < LEAST_PITCH || pitch > profile->most_pitch)
        return 0;
    float usual = 0;
    int32_t last = min_int(profile->most_pitch, ALL_PITCHES_UP_TO);
    for (int32_t other = LEAST_PITCH; other <= last; other++)
        usual += min_float(fabsf(prominence(profile, other)), 0.05F);
    float standing = max_float(prominence(profile, pitch), hollowness(profile, pitch));
    return max_float(standing, 0) / (usual / (float)(last - LEAST_PITCH + 1) + 0.002F);
}

float profile_break_evidence(const AxisProfile *profile, int32_t first, int32_t pitch)
{
    float excess = 0, spread = 1;
    for (int32_t line = first; line + 2 < profile->length; line += pitch) {
        if (line < 2)
            continue;
        const float *breaks = profile->breaks + line;
        float usual = (breaks[-2] + breaks[-1] + breaks[1] + breaks[2]) / 4;
        excess += breaks[0] - usual;
        spread += usual * usual / 16;
    }
    return excess / sqrtf(spread);
}
