// The part of harness.cpp for Linux and macOS.
#include <errno.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unwind.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <link.h>
#endif

#define NULL_DEVICE "/dev/null"

extern char** environ;

static char program_path[] = "./program";
static char* program_arguments[] = {program_path, 0};
static uintptr_t load_offset, stack_top;

static long long send_some(int file, const char* bytes, long long count) {
  iovec part = {(void*)bytes, (size_t)count};
  return writev(file, &part, 1);
}

static long long receive_some(int file, char* bytes, long long count) {
  iovec part = {bytes, (size_t)count};
  return readv(file, &part, 1);
}

static FILE* open_temporary(const char* name) {
  FILE* file = fopen(name, "w+b");
  unlink(name);
  return file;
}

static long long cpu_of(const rusage& usage) {
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
}

static void set_timer(int kind, int microseconds) {
  itimerval period = {{0, microseconds}, {0, microseconds}};
  setitimer(kind, &period, 0);
}

static void on_timer(int) {
  int saved = errno;
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  tick(cpu_of(usage), usage.ru_maxrss);
#else
  tick(cpu_of(usage), usage.ru_maxrss * 1024LL);
#endif
  errno = saved;
}

static _Unwind_Reason_Code on_frame(_Unwind_Context* context, void* left) {
  int exact = 0;
  uintptr_t address = _Unwind_GetIPInfo(context, &exact);
  // A caller's address is that of the instruction after its call.
  report_frame(address - !exact);
  return --*(int*)left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_fault(int number, siginfo_t* fault, void*) {
  uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
  bool memory = number == SIGSEGV || number == SIGBUS;
  bool overflow = memory && depth > STACK_SIZE - (1 << 20) && depth < STACK_SIZE + (1 << 20);
  const char* other = number == SIGFPE ? "division" : number == SIGABRT ? "abort" : "trap";
  report_cause(overflow ? "stack" : memory ? "memory" : other);
  int left = MOST_FRAMES;
  _Unwind_Backtrace(on_frame, &left);
  _exit(1);
}

static void handle_signals() {
  static char own_stack[1 << 17];
  stack_t stack = {};
  stack.ss_sp = own_stack;
  stack.ss_size = sizeof own_stack;
  sigaltstack(&stack, 0);
  struct sigaction action = {};
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  action.sa_handler = on_timer;
  sigaction(SIGPROF, &action, 0);
  action.sa_flags = SA_ONSTACK | SA_SIGINFO | SA_RESETHAND;
  action.sa_sigaction = on_fault;
  const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  for (int number : faults) sigaction(number, &action, 0);
}

static void prepare_harness() {
  rlimit limit = {0, 0};
  setrlimit(RLIMIT_CORE, &limit);
#ifndef __APPLE__
  // The linker sets the stack's size on macOS. Elsewhere a new size holds from the next start.
  getrlimit(RLIMIT_STACK, &limit);
  rlim_t wanted = limit.rlim_max < STACK_SIZE ? limit.rlim_max : STACK_SIZE;
  if (limit.rlim_cur != wanted) {
    limit.rlim_cur = wanted;
    if (!setrlimit(RLIMIT_STACK, &limit)) execv(program_path, program_arguments);
  }
#endif
  struct sigaction interrupt = {};
  interrupt.sa_handler = [](int) {};
  sigaction(SIGALRM, &interrupt, 0);
  setenv("GRID_DP_CHILD", "1", 1);
}

static void prepare_child() {
  stack_top = (uintptr_t)__builtin_frame_address(0);
#ifdef __APPLE__
  load_offset = _dyld_get_image_vmaddr_slide(0);
#else
  dl_iterate_phdr([](dl_phdr_info* image, size_t, void*) { return load_offset = image->dlpi_addr, 1; }, 0);
#endif
  handle_signals();
  set_timer(ITIMER_PROF, 50000);
}

// Runs a child to its end. A forked child itself gets false.
static bool run_child(Ending* ending) {
  static const bool forks = getenv("GRID_DP_FORK");
  pid_t child = -1;
  if (forks) child = fork();
  else posix_spawn(&child, program_path, 0, 0, program_arguments, environ);
  if (child == 0) return false;
  int status;
  rusage usage;
  if (child < 0) _exit(1);
  // A child ticks only while it uses the CPU. These ticks tell the host that one that does not is waiting.
  set_timer(ITIMER_REAL, 100000);
  while (wait4(child, &status, 0, &usage) < 0) errno == EINTR ? tick(0, 0) : _exit(1);
  set_timer(ITIMER_REAL, 0);
  ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  ending->cpu = cpu_of(usage);
  return true;
}
