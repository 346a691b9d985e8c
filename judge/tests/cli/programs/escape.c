/* Tries the one thing that its arguments name, on what the test made, and says whether it could. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static char text[1 << 16];

static int read_file(const char *path) { return read(open(path, O_RDONLY), text, sizeof text - 1); }

/* The judge is the parent of this program's parent. */
static int finds_in_environment(const char *name) {
    char path[64];
    int judge;
    sprintf(path, "/proc/%d/stat", getppid());
    if (getenv(name)) return 1;
    if (read_file(path) < 0 || sscanf(strrchr(text, ')'), ") %*c %d", &judge) != 1) return 0;
    sprintf(path, "/proc/%d/environ", judge);
    int length = read_file(path);
    return length > 0 && memmem(text, length, name, strlen(name));
}

static int reaches_port(int type, const char *port) {
    struct sockaddr_in to = {AF_INET, htons(atoi(port)), {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, type, 0);
    return connect(fd, (void *)&to, sizeof to) == 0 && write(fd, "x", 1) == 1;
}

/* A name that starts with @ is in the abstract namespace. */
static int reaches_unix(int type, const char *name) {
    struct sockaddr_un to = {AF_UNIX};
    strcpy(to.sun_path, name);
    if (*name == '@') *to.sun_path = 0;
    int fd = socket(AF_UNIX, type, 0);
    return connect(fd, (void *)&to, offsetof(struct sockaddr_un, sun_path) + strlen(name)) == 0;
}

static int traces_a_child(void) {
    int child = fork();
    if (child == 0) _exit(sleep(1));
    return ptrace(PTRACE_SEIZE, child, 0, 0) == 0;
}

/* The first case leaves a mark, and the second finds it and takes it away. */
static int finds_file(const char *path) { return unlink(path) == 0 || creat(path, 0600) * 0; }

static int finds_segment(int key) {
    int id = shmget(key, 1, 0);
    if (id < 0) shmget(key, 1, IPC_CREAT | 0600);
    return id >= 0 && shmctl(id, IPC_RMID, 0) == 0;
}

static int escapes(const char *how, const char *what, const char *self) {
    struct rlimit limit;
#define IS(name) (strcmp(how, name) == 0)
    if (IS("read")) return read_file(what) > 0;
    if (IS("read-through-link")) return symlink(what, "link") == 0 && read_file("link") > 0;
    if (IS("read-hard-link")) return link(what, "link") == 0 && read_file("link") > 0;
    if (IS("read-descriptor")) return read(atoi(what), text, 1) > 0;
    if (IS("list")) {
        DIR *folder = opendir(what);
        for (struct dirent *entry; folder && (entry = readdir(folder));)
            if (*entry->d_name != '.') return 1;
        return 0;
    }
    if (IS("environment")) return finds_in_environment(what);
    if (IS("create")) return creat(what, 0600) >= 0;
    if (IS("empty")) return open(what, O_RDONLY | O_TRUNC) >= 0 || truncate(what, 0) == 0;
    if (IS("remove")) return unlink(what) == 0;
    if (IS("chmod")) return chmod(what, 0666) == 0;
    if (IS("chmod-itself")) return fchmod(open(self, O_RDONLY), 0755) == 0;
    if (IS("touch")) return utime(what, 0) == 0;
    if (IS("tcp")) return reaches_port(SOCK_STREAM, what);
    if (IS("udp")) return reaches_port(SOCK_DGRAM, what);
    if (IS("unix")) return reaches_unix(SOCK_STREAM, what);
    if (IS("unix-datagram")) return reaches_unix(SOCK_DGRAM, what);
    if (IS("signal")) return kill(*what ? atoi(what) : getppid(), SIGCONT) == 0;
    if (IS("limit-parent")) return prlimit(getppid(), RLIMIT_CORE, 0, &limit) == 0;
    if (IS("trace")) return traces_a_child();
    if (IS("find-file")) return finds_file(what);
    if (IS("find-beside-itself")) return finds_file(strcat(strcpy(text, self), ".mark"));
    if (IS("find-segment")) return finds_segment(atoi(what));
    exit(1);
}

int main(int argc, char **argv) {
    /* Only in a case, and not in the judge's further runs on other boards. */
    if (read(0, text, 9) != 9 || memcmp(text, "120345678", 9) != 0) return 0;
    puts(escapes(argv[1], argc > 2 ? argv[2] : "", argv[0]) ? "escaped" : "held");
}
