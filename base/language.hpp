#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

namespace jeux {

enum class Language : std::uint8_t { English, French };

/// That of the person who started this process. It is set once, at the start.
Language language();
void set_language(Language language);

/// A text in every language, for code that has several readers or does not know its reader.
class Translated {
 public:
  Translated() = default;
  /// The same for all, as a name is.
  explicit Translated(const std::string& text) : texts_{text, text} {}
  template <std::invocable<Language> Wording>
  explicit Translated(const Wording& wording)
      : texts_{std::string(wording(Language::English)), std::string(wording(Language::French))} {}

  const std::string& in(Language wanted = language()) const {
    return texts_[static_cast<std::size_t>(wanted)];
  }

  /// One sentence after another.
  Translated then(const Translated& more) const {
    return Translated([&](Language each) { return in(each) + " " + more.in(each); });
  }

 private:
  std::array<std::string, 2> texts_;
};

}  // namespace jeux
