#include "base/interruption.hpp"

#include <atomic>

namespace jeux {
namespace {

std::atomic<int> caught_signal{0};

void note_interruption(int number) {
  caught_signal = number;
}

}  // namespace

Interruption::Interruption() {
  caught_signal = 0;
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
    sigaction(number, nullptr, &saved_[number]);
    // As under nohup.
    if (number == SIGHUP && saved_[number].sa_handler == SIG_IGN) continue;
    struct sigaction action {};
    action.sa_handler = number == SIGPIPE || number == SIGXFSZ ? SIG_IGN : note_interruption;
    action.sa_flags = static_cast<int>(SA_RESTART | (number == SIGINT ? SA_RESETHAND : 0));
    sigaction(number, &action, nullptr);
  }
}

Interruption::~Interruption() {
  for (const auto& [number, action] : saved_) sigaction(number, &action, nullptr);
}

int Interruption::signal() {
  return caught_signal;
}

}  // namespace jeux
