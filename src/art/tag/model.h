// How one set's tiles look: tiles that fit together are alike wherever they are in the same state.
#ifndef ART_TAG_MODEL_H
#define ART_TAG_MODEL_H

#include "art/tag/rim_strip.h"
#include "art/tag/states.h"
#include "art/tag/tile_table.h"

// Differences of a level or two are rounding, not art.
#define ROUNDING 1.0F

// A distance that no tile reaches.
#define FAR 1e9F

typedef struct {
    int32_t tile;
    Mask mask;
    bool is_placed; // a layout put it here, which is evidence besides its pixels
    float misfit;   // its distance from what the other members look like
    float stain;    // how much of that is a tint which neither ground explains
    float margin;   // how much further the next best mask is
} SetMember;

// The member that is that tile, or NULL.
const SetMember *members_find(const SetMember *members, size_t count, int32_t tile);

typedef struct {
    RimPatch looks[RIM_PARTS][PART_STATES];   // the members' mean or, with none, the guess
    RimPatch guesses[RIM_PARTS][PART_STATES]; // put together from the other states
    int counts[RIM_PARTS][PART_STATES];
    bool has_guess[RIM_PARTS][PART_STATES];
    float axis[CHANNELS];          // the way from the colour outside to that inside, of length 1
    bool lies_on_ground;           // its closed sides show one even ground, not a rim or a face
    bool has_narrows;              // the border leaves room for narrow tiles
    float scatter[2][PART_STATES]; // of members about their looks, for sides and for corners
    float noise;                   // the middle member's misfit
    float stain;                   // the mean member's
    float contrast;                // between a full tile and one closed on a side
    float least_contrast;          // that three of the four sides reach
} SetModel;

// How far a member's patch is from the others in its state; negative if there is no telling.
float model_left_out_distance(const SetModel *model, const RimPatch *patch, int part, int state);

// Where the model has only its guess at an inner corner: the cosine between that guess and a
// corner, as departures from a full one; and what the corner costs as an inner one, which is its
// distance from the guess or else at least LEAST_NOTCH_COST of the contrast.
#define LEAST_NOTCH_COST 0.2F
float model_notch_likeness(const SetModel *model, const RimPatch *patch, int part);
float model_unseen_notch_distance(const SetModel *model, const RimPatch *patch, int part);

// Fits the model, and sets each member's misfit.
void model_fit(SetModel *model, const TileTable *table, SetMember *members, size_t count);

static inline bool model_knows(const SetModel *model, int part, int state)
{
    return model->counts[part][state] > 0 || model->has_guess[part][state];
}

static inline bool model_guesses_notch(const SetModel *model, int part)
{
    return part % 2 && model->counts[part][CORNER_INNER] == 0 &&
           model->has_guess[part][CORNER_INNER];
}

// The rim that a tile of that mask should have.
Rim model_predict(const SetModel *model, Mask mask);

// The inner corner that its straight borders would make, whatever it has seen of one.
RimPatch model_meeting_borders(const SetModel *model, int part);

// Whether its full tile is a crossing, as of roads or fences, with the outside at its corners.
bool model_is_path(const SetModel *model);

// How far a tile is from its mask's look, or from another tile, in a tint that is neither of the
// set's grounds.
float model_stain(const SetModel *model, const Rim *rim, Mask mask);
float model_stain_between(const SetModel *model, const Rim *a, const Rim *b);

// How badly the set's open sides meet their opposites.
float model_seam_break(const SetModel *model);

// How sure a member and its mask are, from 0 to 1.
float model_confidence(const SetModel *model, const SetMember *member);

#endif
