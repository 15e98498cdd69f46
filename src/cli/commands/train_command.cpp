
#include <chrono>
#include <filesystem>

#include "ai/training/trainer.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/interruption.hpp"
#include "base/spelling.hpp"
#include "base/status_line.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::commands {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::size_t largest_checkpoint = std::size_t{1} << 30U;

void refuse_to_destroy(const std::string& path) {
  if (!std::filesystem::exists(path)) return;
  const std::string content = read_binary_file(path, largest_checkpoint);
  if (!content.empty() && !content.starts_with("jeux weights ")) {
    throw Error(
        tr("{} holds something other than weights; it is left as it is", printable(path, 200)));
  }
}

void resume_if_begun(ai::training::Trainer& trainer, const std::string& checkpoint) {
  if (!std::filesystem::exists(checkpoint)) return;
  try {
    trainer.resume(read_binary_file(checkpoint, largest_checkpoint));
  } catch (const Error& error) {
    throw Error(tr("cannot resume from {}: {}; remove it to start afresh",
                   printable(checkpoint, 200), error.what()));
  }
}

/// False if it was interrupted.
bool run_rounds(ai::training::Trainer& trainer, const std::string& checkpoint) {
  StatusLine status;
  const double progress_at_start = trainer.progress();
  Clock::time_point due = Clock::now() + 10s;
  while (trainer.progress() < 1 && Interruption::signal() == 0) {
    const double error = trainer.run_round();
    if (const Clock::time_point now = Clock::now(); now > due) {
      save_file(checkpoint, trainer.checkpoint());
      // With its store of positions, the checkpoint of a long course is slow to write.
      due = Clock::now() + 10s + 50 * (Clock::now() - now);
    }
    const double seconds_left =
        status.seconds() * (1 - trainer.progress()) / (trainer.progress() - progress_at_start);
    const std::string text =
        tr("{:3.0f}%, {} games, error {}, {:.0f} s left", 100 * trainer.progress(), trainer.games(),
           decimal(error, 4), seconds_left);
    if (trainer.progress() >= 1) {
      status.wipe();
      print_error(text);
    } else if (status.due()) {
      status.show(text);
    }
  }
  return trainer.progress() >= 1;
}

int train(const parser::Arguments& arguments) {
  const auto game = arguments.game();
  ai::training::Course course;
  course.nodes = arguments.number<std::uint64_t>("nodes").value_or(course.nodes);
  course.seed = arguments.seed().value_or(course.seed);
  ai::training::Trainer trainer(game, course, arguments.number("threads").value_or(1));

  const std::string out = arguments.text("out").value_or(game->selection().name() + ".weights");
  const std::string checkpoint = out + ".checkpoint";
  refuse_to_destroy(out);
  resume_if_begun(trainer, checkpoint);
  const Interruption interruption;
  // Written at once, so that a folder that cannot be written to is found before any time is spent.
  save_file(checkpoint, trainer.checkpoint());
  if (!run_rounds(trainer, checkpoint)) {
    save_file(checkpoint, trainer.checkpoint());
    throw Error(tr("interrupted; the same command goes on from here"));
  }
  save_file(out, ai::eval::encode_weights(trainer.weights()));
  std::filesystem::remove(checkpoint);
  print_line(out);
  return 0;
}

}  // namespace

parser::Subcommand train_command() {
  return {
      "train",
      msgid("Learns a game's evaluation by self-play."),
      {},
      {parser::game_option,
       parser::variant_option,
       {"out", takes::file, msgid("where to write the weights")},
       {"nodes", takes::number(1, UINT64_MAX / 2), msgid("how many search nodes to spend in all")},
       parser::threads_option,
       parser::seed_option},
      train};
}

}  // namespace jeux::cli::commands
