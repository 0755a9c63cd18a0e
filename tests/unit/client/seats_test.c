// Seats on a disk that is nearly full.
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "client/store/folder.h"
#include "client/store/seats.h"
#include "core/file.h"
#include "core/memory.h"
#include "support/unit.h"

// Stands in for the C library's: any disk has room for three full seats and the score tables.
int statvfs(__attribute__((unused)) const char *file, struct statvfs *buf)
{
    *buf = (struct statvfs){
        .f_frsize = 1, .f_blocks = 1 << 30, .f_bavail = 3 * SEAT_BYTES + (25 << 20)};
    return 0;
}

TEST(no_key_is_seated_unless_the_disk_could_hold_every_seat_full)
{
    char visitors[] = "/tmp/seats-test-XXXXXX";
    assert_non_null(mkdtemp(visitors));
    Problem problem;
    for (int seat = 0; seat < 3; seat++) {
        assert_succeeds(seats_make_room(visitors, SEATS_DEFAULT, &problem), problem);
        char *folder = xasprintf("%s/%d", visitors, seat), *save = xasprintf("%s/save", folder);
        assert_int_equal(mkdir(folder, 0700), 0);
        assert_succeeds(file_replace(save, bytes_of_text("alive"), 0600, &problem), problem);
        free(folder);
        free(save);
    }
    assert_false(seats_make_room(visitors, SEATS_DEFAULT, &problem));
    assert_contains(problem.detail, "full");

    FolderListing seats = folder_list(visitors);
    assert_int_equal(seats.count, 3);
    for (int i = 0; i < seats.count; i++)
        folder_delete(seats.entries[i].path);
    folder_listing_free(&seats);
    folder_delete(visitors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_is_seated_unless_the_disk_could_hold_every_seat_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
