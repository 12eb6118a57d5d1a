/* Preloaded into a server, this makes every sync of the disk take 3 ms longer, as on a slow volume. */
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int fd) { usleep(3000); return syscall(SYS_fsync, fd); }
int fdatasync(int fd) { usleep(3000); return syscall(SYS_fdatasync, fd); }
