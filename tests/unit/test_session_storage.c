// Tests where a listing's files are read from and written to.
#include "runtime/session/storage.h"
#include "tests/unit/fake_run.h"

#include <errno.h>
#include <sys/stat.h>

static Storage storage;

static void open_storage(const char *disk, const char *folder, bool is_temporary)
{
    mkdir(folder, 0777);
    assert_true(storage_open(&storage, &fake.arena, disk, folder, is_temporary));
}

static const char *load(const char *name)
{
    Bytes contents;
    bool loaded = storage_load(&storage, &fake.arena, name, &contents);
    return loaded ? (const char *)contents.data : "none";
}

TEST(saves_last_and_cover_the_listings_own_files)
{
    open_storage(NULL, "games", false);
    put_file("games/SCORES", "old");
    assert_string_equal(load("SCORES"), "old");
    assert_true(storage_save(&storage, "SCORES", bytes_of("new")));
    redirect(STDERR_FILENO, "errors");
    storage_close(&storage);
    assert_non_null(strstr(file_text("errors"), "/typein/games-"));
    assert_string_equal(file_text("games/SCORES"), "old");

    open_storage(NULL, "./games/", false);
    assert_string_equal(load("SCORES"), "new");
    open_storage(NULL, "games", true);
    assert_string_equal(load("SCORES"), "old");
    open_storage(NULL, "games/games", false);
    assert_string_equal(load("SCORES"), "none");
    assert_int_equal(errno, ENOENT);
}

TEST(temporary_saves_vanish)
{
    open_storage(NULL, "games", true);
    assert_true(storage_save(&storage, "A", bytes_of("a")));
    assert_string_equal(load("A"), "a");
    storage_close(&storage);
    assert_int_not_equal(access(storage.save_folder, F_OK), 0);
}

TEST(a_disk_is_read_and_written_in_place)
{
    mkdir("disk", 0777);
    open_storage("disk", "games", true);
    put_file("games/OWN", "own");
    assert_string_equal(load("OWN"), "none");
    assert_true(storage_save(&storage, "A", bytes_of("a")));
    storage_close(&storage);
    assert_string_equal(file_text("disk/A"), "a");
}

TEST(no_name_or_link_leads_outside)
{
    put_file("outside", "private");
    open_storage("disk", "disk", false);
    put_file("disk/.hidden", "private");
    assert_int_equal(symlink("../outside", "disk/link"), 0);
    const char *absolute = arena_format(&fake.arena, "%s/outside", fake.folder);
    const char *names[] = {"../outside", absolute, "link", ".hidden", "..", "", "a\x1b"};
    for (int i = 0; i < COUNT(names); i++) {
        assert_string_equal(load(names[i]), "none");
        assert_false(storage_save(&storage, names[i], bytes_of("changed")));
    }
    assert_string_equal(file_text("outside"), "private");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(saves_last_and_cover_the_listings_own_files),
        FAKE_TEST(temporary_saves_vanish),
        FAKE_TEST(a_disk_is_read_and_written_in_place),
        FAKE_TEST(no_name_or_link_leads_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
