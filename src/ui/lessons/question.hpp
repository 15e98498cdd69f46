#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/ui/front/front_end.hpp"

namespace jeux::ui::lessons {

struct Answer {
  /// What line mode takes for it, in any spelling. The first is shown.
  Words words;
  std::string label;
  /// Such as "completed".
  std::string note = {};
};

/// A choice from a short list.
struct Question {
  std::string heading;
  std::string text;
  std::vector<Answer> answers;
  /// The one that Enter alone gives.
  std::size_t usual = 0;
  std::string warning = {};
  /// Whose rules `?` shows.
  const Entry* game = nullptr;
};

struct Answered {
  /// Of the answer, if one was given.
  std::optional<std::size_t> index;
  /// Otherwise, why not.
  session::Parting parting = session::Parting::Menu;
};

Answered ask(front::FrontEnd& front, const Question& question);

}  // namespace jeux::ui::lessons
