// Uploads from the files and folders that a command line names.
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "art/upload/intake.h"
#include "core/file.h"
#include "core/memory.h"

// A folder being read, and those that it lies in.
typedef struct OpenFolder {
    const char *path;
    const char *label; // its path in the upload
    struct stat status;
    const struct OpenFolder *parent;
} OpenFolder;

static bool add_folder(Upload *upload, const OpenFolder *folder, const Limits *limits,
                       Problem *problem);

static bool is_own_ancestor(const OpenFolder *folder)
{
    for (const OpenFolder *above = folder->parent; above; above = above->parent)
        if (above->status.st_dev == folder->status.st_dev &&
            above->status.st_ino == folder->status.st_ino)
            return true;
    return false;
}

static bool add_member(Upload *upload, const OpenFolder *member, const Limits *limits,
                       Problem *problem)
{
    Buffer data = {0};
    bool ok = intake_check_files(upload->count + 1, limits, problem) &&
              intake_count_bytes(upload, (size_t)member->status.st_size, limits, problem) &&
              file_read(member->path, limits->archive_bytes, &data, problem);
    if (ok)
        intake_list(upload, member->label, intake_keep(upload, &data));
    buffer_free(&data);
    return ok;
}

static bool add_child(Upload *upload, const OpenFolder *folder, const char *name,
                      const Limits *limits, Problem *problem)
{
    char *path = xasprintf("%s/%s", folder->path, name);
    char *joined = xasprintf("%s/%s", folder->label, name);
    char *label = intake_clean_path(joined);
    OpenFolder child = {.path = path, .label = label, .parent = folder};
    bool ok = true;
    if (!intake_turns_away(upload, label)) {
        bool exists = stat(path, &child.status) == 0;
        if (exists && S_ISREG(child.status.st_mode))
            ok = add_member(upload, &child, limits, problem);
        else if (exists && S_ISDIR(child.status.st_mode) && !is_own_ancestor(&child))
            ok = add_folder(upload, &child, limits, problem);
        else
            intake_skip(upload, label, "a broken or circular link, or a special file");
    }
    free(label);
    free(joined);
    free(path);
    return ok;
}

static int is_child(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(Upload *upload, const OpenFolder *folder, const Limits *limits,
                       Problem *problem)
{
    struct dirent **entries;
    int count = scandir(folder->path, &entries, is_child, compare_names);
    if (count < 0)
        return failure_errno(problem, folder->path);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && add_child(upload, folder, entries[i]->d_name, limits, problem);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

static bool holds_bundle(const char *path)
{
    char *manifest = xasprintf("%s/bundle.json", path);
    bool exists = access(manifest, F_OK) == 0;
    free(manifest);
    return exists;
}

// Selene's bundles are kept apart, and find each other, by their folders' names.
static bool add_bundle(Upload *upload, OpenFolder *folder, const Limits *limits, Problem *problem)
{
    char *full_path = realpath(folder->path, NULL);
    if (!full_path)
        return failure_errno(problem, folder->path);
    folder->label = upload_base_name(full_path);
    bool ok = add_folder(upload, folder, limits, problem);
    folder->label = "";
    free(full_path);
    return ok;
}

bool upload_add_path(Upload *upload, const char *path, bool keeps_folder, const Limits *limits,
                     Problem *problem)
{
    bool is_input = strcmp(path, "-") == 0;
    OpenFolder top = {.path = path, .label = ""};
    if (!is_input && stat(path, &top.status) == 0 && S_ISDIR(top.status.st_mode)) {
        upload->has_archive = true;
        if (!keeps_folder && holds_bundle(path))
            return add_bundle(upload, &top, limits, problem);
        // A label may not climb, so it starts after the path's last "..".
        for (const char *up; (up = strstr(path, "..")) && strchr("/", up[2]);)
            path = up + 2;
        top.label = keeps_folder ? path : "";
        return add_folder(upload, &top, limits, problem);
    }
    upload->has_typed_path = true;
    Buffer data = {0};
    bool ok = file_read(path, limits->body_bytes, &data, problem) &&
              upload_add(upload, path, intake_keep(upload, &data), limits, problem);
    buffer_free(&data);
    return ok;
}
