// The part of harness.cpp for Windows, with MinGW.
#include <io.h>
#include <process.h>
#include <windows.h>

#define NULL_DEVICE "NUL"

static uintptr_t load_offset;
static HANDLE job;

static long long send_some(int file, const char* bytes, long long count) {
  return _write(file, bytes, (unsigned)count);
}

static long long receive_some(int file, char* bytes, long long count) {
  return _read(file, bytes, (unsigned)count);
}

static FILE* open_temporary(const char* name) {
  return fopen(name, "w+bTD");
}

static long long cpu_of(HANDLE process) {
  long long times[4] = {};
  FILETIME* parts = (FILETIME*)times;
  GetProcessTimes(process, parts, parts + 1, parts + 2, parts + 3);
  return (times[2] + times[3]) / 10;
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS* fault) {
  DWORD code = fault->ExceptionRecord->ExceptionCode;
  const char* cause = code == EXCEPTION_STACK_OVERFLOW                                          ? "stack"
                      : code == EXCEPTION_ACCESS_VIOLATION                                      ? "memory"
                      : code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW  ? "division"
                      : code == EXCEPTION_ILLEGAL_INSTRUCTION || code == EXCEPTION_BREAKPOINT ? "trap"
                                                                                                : 0;
  if (cause) report_crash(cause, (uintptr_t)fault->ExceptionRecord->ExceptionAddress);
  return EXCEPTION_CONTINUE_SEARCH;
}

static void prepare_harness() {
  _setmode(INPUT_FILE, _O_BINARY);
  _setmode(OUTPUT_FILE, _O_BINARY);
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // The children end with the harness, however it ends.
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  job = CreateJobObjectA(0, 0);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, GetCurrentProcess());
  _putenv("GRID_DP_CHILD=1");
}

static void prepare_child() {
  load_offset = (uintptr_t)GetModuleHandleA(0) - IMAGE_BASE;
  AddVectoredExceptionHandler(1, on_fault);
  signal(SIGABRT, [](int) { report_crash("abort", 0); });
}

// Runs a child to its end.
static bool run_child(Ending* ending) {
  HANDLE child = (HANDLE)_spawnl(_P_NOWAIT, ".\\program.exe", "program", (char*)0);
  if (child == INVALID_HANDLE_VALUE) _exit(1);
  while (WaitForSingleObject(child, 50) == WAIT_TIMEOUT) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION used = {};
    QueryInformationJobObject(job, JobObjectExtendedLimitInformation, &used, sizeof used, 0);
    tick(cpu_of(child), used.PeakProcessMemoryUsed);
  }
  DWORD status;
  GetExitCodeProcess(child, &status);
  ending->status = status;
  ending->cpu = cpu_of(child);
  CloseHandle(child);
  return true;
}
