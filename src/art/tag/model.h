// How one set's tiles look. Under a blob mask each part of a rim is in one of five states, and
// tiles that fit together look alike wherever they are in the same state. Corner and edge sets
// are blob sets with fewer masks, so this one model reads all three schemes.
#ifndef ART_TAG_MODEL_H
#define ART_TAG_MODEL_H

#include "art/tag/tile_table.h"
#include "core/scheme.h"

enum { PART_STATES = 5, BLOB_MASKS = 47, MASK_FULL = 0xFF };

// Differences of a level or two are rounding, not art.
#define ROUNDING 1.0F

// A side is closed where the terrain ends. An open one has the terrain at none, one or both ends.
enum { SIDE_CLOSED, SIDE_NARROW, SIDE_START, SIDE_END, SIDE_FULL };

// By which of its two sides are closed, and with both open, whether the terrain fills it.
enum { CORNER_OUTER, CORNER_BEFORE_CLOSED, CORNER_AFTER_CLOSED, CORNER_INNER, CORNER_FULL };

int part_state(Mask mask, int part);

// Whether the terrain crosses a side without reaching either end, as no corner tile has it.
bool model_is_narrow(Mask mask);

// The tile that is closed on one side alone: 0 for north to 3 for west.
Mask model_straight_mask(int side);

typedef struct {
    int32_t tile;
    Mask mask;
    bool is_placed; // a layout put it here, which is evidence besides its pixels
    float misfit;   // its distance from what the other members look like
    float margin;   // how much further the next best mask is
} Member;

typedef struct {
    Patch looks[RIM_PARTS][PART_STATES];   // the members' mean or, with none, the guess
    Patch guesses[RIM_PARTS][PART_STATES]; // put together from the other states
    int counts[RIM_PARTS][PART_STATES];
    bool has_guess[RIM_PARTS][PART_STATES];
    float scatter[2][PART_STATES]; // of members about their looks, for sides and for corners
    float noise;                   // the middle member's misfit
    float contrasts[4];            // between a full tile and one closed on each side
    float contrast;                // of the four together
} SetModel;

// Fits the model, and sets each member's misfit.
void model_fit(SetModel *model, const TileTable *table, Member *members, size_t count);

static inline bool model_knows(const SetModel *model, int part, int state)
{
    return model->counts[part][state] > 0 || model->has_guess[part][state];
}

// The rim that a tile of that mask should have.
Rim model_predict(const SetModel *model, Mask mask);

// How badly the set's open sides meet their opposites.
float model_seam_break(const SetModel *model);

// A tile's distance from each state of each part.
typedef struct {
    float costs[RIM_PARTS][PART_STATES];
} Comparison;

// Gives up, returning false, once no mask can come within `most`.
bool model_compare(const SetModel *model, const Rim *rim, float most, Comparison *comparison);

// The same for a member, as if it had been left out.
void model_compare_member(const SetModel *model, const Rim *rim, Mask mask, Comparison *comparison);

float comparison_misfit(const Comparison *comparison, Mask mask);

// The mask that fits best, with its misfit and margin.
Member comparison_best(const Comparison *comparison, int32_t tile);

// The misfit in units of what the set itself shows, state by state; a member's is about 1.
// `slack` is the share of the contrast that is forgiven besides.
float model_surprise(const SetModel *model, const Comparison *comparison, Mask mask, float slack);

// How sure a member and its mask are, from 0 to 1.
float model_confidence(const SetModel *model, const Member *member);

#endif
