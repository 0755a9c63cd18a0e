// Keys' names and the table of commands.
#include "support/unit.h"

#include "client/keys/commands.h"

TEST(every_key_reads_back_from_its_name)
{
    for (Key key = 1; key <= K_F12; key = key == 0x200 ? K_UP : key + 1) {
        if ((key > K_ESCAPE && key < ' ') || (key > K_BACKSPACE && key < 0xa0))
            continue;
        Key read = K_NONE;
        assert_true(key_parse(key_label(key).text, &read));
        assert_int_equal(read, key);
    }
}

TEST(every_command_has_keys_of_its_own)
{
    for (KeyLayout layout = 0; layout < KEY_LAYOUT_COUNT; layout++) {
        Keymap keymap = {0};
        commands_set_layout(&keymap, layout);
        for (int command = 0; command < BINDING_COUNT; command++) {
            assert_int_not_equal(keymap.keys[command][0], K_NONE);
            assert_int_equal(keymap.lost[command], K_NONE);
            for (const Key *key = keymap.keys[command]; *key != K_NONE; key++)
                assert_int_equal(keymap_find_in(&keymap, keymap.scope_of(command), *key), command);
        }
    }
}

TEST(a_key_is_taken_from_a_default_but_not_from_a_choice)
{
    Keymap keymap = {0};
    Problem problem;
    commands_set_layout(&keymap, KEYS_QWERTY);
    assert_succeeds(keymap_rebind(&keymap, "craft", "w f2", &problem), problem);
    assert_string_equal(keymap_list(&keymap, COMMAND_CRAFT).text, "w F2");
    assert_string_equal(keymap_list(&keymap, COMMAND_NORTH).text, "8 Up");
    assert_int_equal(keymap_find(&keymap, 'c'), NO_COMMAND);
    assert_false(keymap_rebind(&keymap, "build", "F2", &problem));
    assert_contains(problem.detail, "\"craft\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_reads_back_from_its_name),
        cmocka_unit_test(every_command_has_keys_of_its_own),
        cmocka_unit_test(a_key_is_taken_from_a_default_but_not_from_a_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
