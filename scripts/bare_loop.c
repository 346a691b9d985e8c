/* The baseline of bench_runner.py: bare_loop JOBS RUNS INPUT COMMAND...
 * Spawns COMMAND and waits for it, RUNS times in all, and does nothing else. */
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int main(int argc, char **argv) {
    if (argc < 5) return 2;
    int jobs = atoi(argv[1]), runs = atoi(argv[2]), status, failed = 0;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, argv[3], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
    for (int job = 0; job < jobs; job++) {
        if (fork() != 0) continue;
        for (int run = job; run < runs; run += jobs) {
            pid_t child;
            if (posix_spawnp(&child, argv[4], &files, NULL, argv + 4, environ) != 0) return 1;
            if (waitpid(child, &status, 0) < 0 || status != 0) return 1;
        }
        return 0;
    }
    while (wait(&status) > 0) failed |= status != 0;
    return failed;
}
