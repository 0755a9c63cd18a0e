// How a subcommand ends: with its help, or with what went wrong.
#include "daemon/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/file.h"

int report_failure(const Problem *problem)
{
    fprintf(stderr, "autotiled: %s\n", problem->detail);
    return EXIT_FAILURE;
}

int report_misuse(const char *command, const Problem *problem)
{
    fprintf(stderr, "autotiled: %s\nTry 'autotiled %s%s--help'.\n", problem->detail, command,
            *command ? " " : "");
    return EXIT_USAGE;
}

int print_help(Buffer *text)
{
    bool written = file_write_all(STDOUT_FILENO, buffer_bytes(text));
    buffer_free(text);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
