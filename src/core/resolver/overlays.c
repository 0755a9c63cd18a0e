// Turns seams into overlay tiles: a pack stacks them all, and a registry picks one winner.
#include "core/memory.h"
#include "core/resolver/seams.h"

static int take_lane(unsigned *cells)
{
    int lane = __builtin_ctz(*cells);
    *cells &= *cells - 1;
    return lane;
}

static Cell cell_of(const SeamBlock *block, int lane)
{
    return (Cell){block->first.x + lane, block->first.y};
}

static void stack_block(ResolveJob *job, const SeamBlock *block, LayerStack *stack)
{
    uint8_t depths[LANES] = {0};
    for (int i = block->round_count - 1; i >= 0; i--) {
        const SeamRound *round = &block->rounds[i];
        for (unsigned cells = round->cells; cells;) {
            int lane = take_lane(&cells);
            SetRank rank = round->ranks[lane];
            Mask mask = (Mask)round->masks[lane];
            Cell cell = cell_of(block, lane);
            size_t slot = slot_index(job->rules, rank, mask);
            if (!job->rules->claims[slot])
                job_note_missing(job, slot, cell);
            depths[lane] = (uint8_t)job_lay(job, stack, depths[lane], rank, mask, cell);
        }
    }
}

// A fallback only fills a cell that no pattern claims, so it never changes Selene's own answer.
static void fall_back(ResolveJob *job, const SeamBlock *block, int lane, LayerStack *stack)
{
    for (int i = 0; i < block->round_count && block->rounds[i].ranks[lane]; i++) {
        const SeamRound *round = &block->rounds[i];
        if (job_lay(job, stack, 0, round->ranks[lane], (Mask)round->masks[lane],
                    cell_of(block, lane)))
            return;
    }
}

// Finds each cell's greatest claim, with few branches since on a busy map none can be foreseen.
// A set counts as lacking its mask only if nothing of higher priority has claimed the cell.
// Inlined, it runs short of registers.
__attribute__((noinline)) static void weigh_claims(ResolveJob *job, const SeamBlock *block,
                                                   Claim *best)
{
    const Claim *claims = job->rules->claims, *ranks = job->rules->ranks;
    size_t stride = slot_index(job->rules, 1, 0), lack_count = 0;
    uint32_t lacks[MAX_EDGES * LANES] = {0}; // a slot and a lane each
    unsigned undecided = ~0U;
    for (int i = 0; i < block->round_count; i++) {
        const SeamRound *round = &block->rounds[i];
        for (unsigned cells = round->cells & undecided; cells;) {
            int lane = take_lane(&cells);
            size_t rank = (size_t)round->ranks[lane];
            size_t slot = rank * stride + (size_t)round->masks[lane];
            bool in_the_running = best[lane] < ranks[rank] + CLAIM_PRIORITY_STEP;
            lacks[lack_count] = (uint32_t)slot * LANES + (uint32_t)lane;
            lack_count += (claims[slot] | !in_the_running) == 0;
            // A claim is final when every later set has a lower priority.
            undecided ^= (unsigned)(claims[slot] > ranks[rank - 1] + CLAIM_PRIORITY_STEP) << lane;
            best[lane] = claims[slot] > best[lane] ? claims[slot] : best[lane];
        }
    }
    for (size_t i = 0; i < lack_count; i++)
        job_note_missing(job, lacks[i] / LANES, cell_of(block, lacks[i] % LANES));
}

// With one set to a cell there is nothing to weigh.
static void take_claims(ResolveJob *job, const SeamBlock *block, Claim *best)
{
    const SeamRound *round = &block->rounds[0];
    const Claim *claims = job->rules->claims;
    size_t stride = slot_index(job->rules, 1, 0);
    for (unsigned cells = round->cells; cells;) {
        int lane = take_lane(&cells);
        size_t slot = (size_t)round->ranks[lane] * stride + (size_t)round->masks[lane];
        best[lane] = claims[slot];
        if (!best[lane])
            job_note_missing(job, slot, cell_of(block, lane));
    }
}

static void award_block(ResolveJob *job, const SeamBlock *block, LayerStack *stack, Claim *best)
{
    if (block->round_count == 1)
        take_claims(job, block, best);
    else
        weigh_claims(job, block, best);
    TileId *tiles = stack->layers[0] + job_cell_index(job, block->first);
    bool falls_back = job->options.fallback != FALLBACK_SKIP;
    for (unsigned cells = block->rounds[0].cells; cells;) {
        int lane = take_lane(&cells);
        tiles[lane] = (TileId)best[lane];
        if (falls_back && !best[lane])
            fall_back(job, block, lane, stack);
    }
}

static void explain_block(ResolveJob *job, const SeamBlock *block, const Claim *best)
{
    int64_t lane = (int64_t)job->options.explain_cell.x - block->first.x;
    if (job->options.explain_cell.y != block->first.y || lane < 0 || lane >= LANES)
        return;
    bool filled = false;
    for (int i = 0; i < block->round_count && block->rounds[i].ranks[lane]; i++) {
        SetRank rank = block->rounds[i].ranks[lane];
        Mask mask = (Mask)block->rounds[i].masks[lane];
        size_t slot = slot_index(job->rules, rank, mask);
        bool lost = best[lane] ? job->rules->claims[slot] != best[lane] : filled;
        explain_choice(job, "seams", rank, mask, lost);
        filled |= job->rules->style.stacking == STACK_ONE_WINNER &&
                  fallback_plan(&job->rules->slots[slot], mask, job->options.fallback).count;
    }
}

void overlays_resolve(ResolveJob *job)
{
    bool one_winner = job->rules->style.stacking == STACK_ONE_WINNER;
    LayerStack stack = {{one_winner ? job_new_plane(job) : NULL}};
    SeamScanner scanner;
    SeamBlock block;
    seams_begin(&scanner, job);
    while (!job->failed && seams_next(&scanner, &block)) {
        Claim best[LANES] = {0};
        if (one_winner)
            award_block(job, &block, &stack, best);
        else
            stack_block(job, &block, &stack);
        if (job->options.explain)
            explain_block(job, &block, best);
        if (!limits_check(job->limits, job->problem))
            job->failed = true;
    }
    seams_end(&scanner);
    for (int i = 0; i < MAX_STACK && stack.layers[i]; i++)
        job_add_layer(
            job, (Layer){xasprintf("overlay %d", i + 1), ROLE_OVERLAY, stack.layers[i], false});
}
