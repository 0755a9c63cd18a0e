// autotiled: picks the subcommand.
#include <stdlib.h>
#include <string.h>

#include "daemon/command.h"
#include "daemon/report.h"
#include "daemon/serve.h"

int main(__attribute__((unused)) int argc, char **argv)
{
    json_object_seed(0);
    const char *first = argv[1] ? argv[1] : "";
    const Operation *operation = operation_find(first);
    if (operation)
        return command_run_operation(operation, argv + 2);
    if (strcmp(first, "describe") == 0)
        return command_describe(argv + 2);
    if (strcmp(first, "--version") == 0)
        return puts("autotiled " PACKAGE_VERSION) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    return serve(argv + (strcmp(first, "serve") == 0 ? 2 : 1));
}
