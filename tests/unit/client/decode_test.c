// The decoder, on a link that splits and delays at random.
#include "support/unit.h"

#include "client/term/decode.h"
#include "core/memory.h"
#include "core/noise.h"

static const struct {
    const char *bytes;
    Key key; // K_NONE if it is no key
} samples[] = {
    {"w", 'w'},
    {"é", 0xe9},
    {"漢", 0x6f22},
    {"\033[A", K_UP},
    {"\033OB", K_DOWN},
    {"\033[6~", K_PAGE_DOWN},
    {"\033[1;2C", K_SHIFT_RIGHT},
    {"\033Ox", '8'},
    {"\033[[A", K_NONE},
    {"\033[<0;12;5M", K_NONE},
    {"\033[M ad", K_NONE},
    {"\033[12;40R", K_NONE},
    {"\033[?62;22c", K_NONE},
    {"\033[2$", K_NONE},
    {"\033P1$r0;48:2::1:2:3m\033\\", K_NONE},
    {"\033[200~wade \033[A east\r\033[201~", K_NONE},
};

typedef struct {
    KeyDecoder decoder;
    int64_t now_ms;
    Key keys[8];
    int count;
} Listener;

// An Escape that a late sequence follows is taken back, as the game does.
static void drain(Listener *listener)
{
    Input input;
    for (Decoded decoded; (decoded = decoder_next(&listener->decoder, listener->now_ms, &input));) {
        if (listener->decoder.was_late)
            assert_int_equal(listener->keys[--listener->count], K_ESCAPE);
        if (decoded == DECODED_INPUT && input.kind == INPUT_KEY) {
            assert_true(listener->count < (int)COUNT_OF(listener->keys));
            listener->keys[listener->count++] = input.key;
        }
    }
}

static void send_after(Listener *listener, int delay_ms, Bytes bytes)
{
    listener->now_ms += delay_ms;
    drain(listener);
    decoder_feed(&listener->decoder, bytes, listener->now_ms);
    drain(listener);
}

TEST(however_it_is_split_a_sequence_gives_its_own_key_and_no_other)
{
    Random random = random_stream(1, "splits");
    Listener listener = {0};
    for (int round = 0; round < 20000; round++) {
        if (round % 5 == 0)
            listener = (Listener){0};
        int chosen = random_below(&random, COUNT_OF(samples));
        listener.count = 0;
        for (Bytes rest = bytes_of_text(samples[chosen].bytes); rest.size > 0;) {
            size_t size =
                (size_t)random_between(&random, 1, random_chance(&random, 60) ? 1 : (int)rest.size);
            send_after(&listener, random_below(&random, 900), (Bytes){rest.data, size});
            rest = (Bytes){rest.data + size, rest.size - size};
        }
        assert_int_equal(listener.count, samples[chosen].key != K_NONE);
        if (listener.count > 0)
            assert_int_equal(listener.keys[0], samples[chosen].key);
    }
}

TEST(escape_is_quick_and_the_key_after_it_is_its_own)
{
    static const char *const followers[] = {"w", "[", "O", "\r"};
    for (size_t i = 0; i < COUNT_OF(followers); i++) {
        for (int delay = 20; delay < 3000; delay *= 3) {
            Listener listener = {0};
            send_after(&listener, 0, bytes_of_text("\033"));
            int wait = decoder_wait_ms(&listener.decoder, 0);
            assert_true(wait > 60 && wait <= 100);
            send_after(&listener, delay, bytes_of_text(followers[i]));
            send_after(&listener, 1500, bytes_of_text("w"));
            assert_int_equal(listener.count, 3);
            assert_memory_equal(listener.keys, ((Key[]){K_ESCAPE, (Key)followers[i][0], 'w'}),
                                3 * sizeof(Key));
        }
    }
}

TEST(after_any_bytes_a_pause_brings_the_keys_back)
{
    static const char alphabet[] = "\033\033[[OP];01M<~2\\\xe6\xbc\r w";
    Random random = random_stream(2, "junk");
    for (int round = 0; round < 300; round++) {
        KeyDecoder decoder = {0};
        Input input;
        int64_t now = 0;
        for (int burst = 0; burst < 6; burst++) {
            uint8_t junk[DECODER_FEED_MAX];
            size_t size = (size_t)random_between(&random, 1, round % 2 ? 6 : DECODER_FEED_MAX);
            for (size_t i = 0; i < size; i++)
                junk[i] = round % 4 == 0 && i > 40
                              ? '1'
                              : (uint8_t)alphabet[random_below(&random, sizeof alphabet)];
            decoder_feed(&decoder, (Bytes){junk, size}, now += random_below(&random, 200));
            while (decoder_next(&decoder, now, &input) != DECODED_NOTHING)
                continue;
        }
        decoder_feed(&decoder, bytes_of_text("w"), now += 10000);
        assert_int_equal(decoder_next(&decoder, now, &input), DECODED_INPUT);
        assert_int_equal(input.key, 'w');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(however_it_is_split_a_sequence_gives_its_own_key_and_no_other),
        cmocka_unit_test(escape_is_quick_and_the_key_after_it_is_its_own),
        cmocka_unit_test(after_any_bytes_a_pause_brings_the_keys_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
