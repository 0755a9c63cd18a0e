// The resolver against the plain reference, on random rules and maps of every grid.
#include "support/unit.h"
#include "unit/core/resolve_reference.h"

enum { CASES = 200 };

typedef struct {
    int set;
    Mask mask;
} Laid;

typedef size_t Tally[TERRAINS + 1][MASK_COUNT];
typedef void CellCheck(const Case *test, const Mask *masks, const Laid *stack, int depth,
                       Tally missing);

static int read_stack(const Case *test, const Resolution *reply, size_t index, Laid *stack)
{
    int depth = 0;
    for (size_t i = 0; i < reply->layer_count; i++) {
        TileId tile = reply->layers[i].tiles[index];
        if (!tile)
            continue;
        char *rest = NULL;
        int set = (int)strtol(rules_tile_name(test->rules, tile), &rest, 10);
        stack[depth++] = (Laid){set, (Mask)strtol(rest, NULL, 10)};
    }
    return depth;
}

static void check_missing(const Resolution *reply, Tally missing)
{
    for (size_t i = 0; i < reply->missing_count; i++) {
        const MissingMask *entry = &reply->missing[i];
        size_t *expected = &missing[strtol(entry->terrain + 3, NULL, 10)][entry->mask];
        assert_int_equal(entry->cells, *expected);
        *expected = 0;
    }
    for (int set = 0; set <= TERRAINS; set++)
        for (int mask = 0; mask < MASK_COUNT; mask++)
            assert_int_equal(missing[set][mask], 0);
}

static void check_cases(RulesStyle style, Fallback fallback, CellCheck *check)
{
    for (int seed = 0; seed < CASES; seed++) {
        Case *test = case_new(seed, style, fallback);
        Resolution reply;
        Problem problem;
        Tally missing = {0};
        assert_succeeds(resolve(test->rules, &test->map, &test->options, NULL, &reply, &problem),
                        problem);
        assert_int_equal(reply.width, test->map.width - 2 * test->options.apron);
        assert_int_equal(reply.origin.y, test->map.origin.y + test->options.apron);
        if (style.stacking == STACK_ONE_WINNER && fallback == FALLBACK_DEFAULT)
            assert_int_equal(reply.layer_count, 1);
        for (int i = 0; i < reply.width * reply.height; i++) {
            Cell cell = {reply.origin.x + i % reply.width, reply.origin.y + i / reply.width};
            Mask masks[TERRAINS + 1];
            Laid stack[MAX_EDGES + 1];
            reference_masks(test, cell, masks);
            check(test, masks, stack, read_stack(test, &reply, (size_t)i, stack), missing);
        }
        check_missing(&reply, missing);
        resolution_free(&reply);
        case_free(test);
    }
}

static void check_winner(const Case *test, const Mask *masks, const Laid *stack, int depth,
                         Tally missing)
{
    int winner = reference_winner(test, masks);
    if (winner || test->options.fallback == FALLBACK_DEFAULT)
        assert_int_equal(depth, winner != 0);
    for (int i = 0; i < depth; i++) {
        assert_int_equal(stack[i].set, winner ? winner : stack[0].set);
        assert_int_equal(stack[i].mask & ~masks[stack[i].set], 0);
        assert_true(!winner || stack[i].mask == masks[winner]);
    }
    for (int set = 1; set <= TERRAINS; set++)
        if (masks[set] && !test->tiles[set][masks[set]] &&
            (!winner || set_priority(test, set) >= set_priority(test, winner)))
            missing[set][masks[set]]++;
}

static int nearest_cost(Mask want, Mask part)
{
    return mask_edge_count(want ^ part) * 100 + mask_edge_count(part & ~want);
}

static void check_set(const Case *test, int set, Mask want, Mask drawn, int count)
{
    Mask reachable = 0, nearest = 0;
    for (int part = 1; part < MASK_COUNT; part++) {
        if (!test->tiles[set][part])
            continue;
        reachable |= part & ~want ? 0 : part;
        if (!nearest || nearest_cost(want, (Mask)part) < nearest_cost(want, nearest))
            nearest = (Mask)part;
    }
    if (test->options.fallback == FALLBACK_DEFAULT) {
        assert_int_equal(drawn, reachable);
        assert_int_equal(count, reference_fewest(test, set, reachable));
        return;
    }
    Mask expected = nearest & want ? nearest : 0;
    if (test->options.fallback == FALLBACK_SKIP)
        expected = test->tiles[set][want] ? want : 0;
    assert_int_equal(drawn, expected);
    assert_int_equal(count, expected != 0);
}

static void check_stack(const Case *test, const Mask *masks, const Laid *stack, int depth,
                        Tally missing)
{
    Mask drawn[TERRAINS + 1] = {0};
    int counts[TERRAINS + 1] = {0};
    for (int i = 0; i < depth; i++) {
        assert_true(i == 0 ||
                    set_priority(test, stack[i - 1].set) <= set_priority(test, stack[i].set));
        assert_true(masks[stack[i].set]);
        drawn[stack[i].set] |= stack[i].mask;
        counts[stack[i].set]++;
    }
    for (int set = 1; set <= TERRAINS; set++) {
        if (!masks[set])
            continue;
        check_set(test, set, masks[set], drawn[set], counts[set]);
        missing[set][masks[set]] += drawn[set] != masks[set];
    }
}

TEST(a_registry_picks_selenes_winner)
{
    check_cases(RULES_REGISTRY, FALLBACK_DEFAULT, check_winner);
}

TEST(a_fallback_never_changes_selenes_winner)
{
    check_cases(RULES_REGISTRY, FALLBACK_COMPOSE, check_winner);
}

TEST(a_pack_composes_from_the_fewest_tiles)
{
    check_cases(RULES_PACK, FALLBACK_DEFAULT, check_stack);
}

TEST(a_pack_takes_the_nearest_tile)
{
    check_cases(RULES_PACK, FALLBACK_NEAREST, check_stack);
}

TEST(a_pack_skips_what_it_lacks)
{
    check_cases(RULES_PACK, FALLBACK_SKIP, check_stack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_registry_picks_selenes_winner),
        cmocka_unit_test(a_fallback_never_changes_selenes_winner),
        cmocka_unit_test(a_pack_composes_from_the_fewest_tiles),
        cmocka_unit_test(a_pack_takes_the_nearest_tile),
        cmocka_unit_test(a_pack_skips_what_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
