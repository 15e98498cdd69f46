#pragma once

// Text in the user's language. Each folder keeps its French in a `fr.po`, and the build compiles
// them all into the program, so that nothing depends on the system's locales.

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/language.hpp"
#include "base/msgid.hpp"

namespace jeux {

/// The English text itself if the catalogue lacks it.
std::string_view translate(std::string_view english, Language into);
std::string_view translate_plural(std::string_view one, std::string_view many, std::int64_t count);

/// Translates, then fills in the `{}` as {fmt} does.
template <class... Args>
std::string tr(std::string_view english, const Args&... args) {
  const std::string_view text = translate(english, language());
  if constexpr (sizeof...(Args) == 0) {
    return std::string(text);
  } else {
    return fmt::vformat(text, fmt::make_format_args(args...));
  }
}

/// Like `tr`, in every language. An argument that is Translated follows suit.
template <class... Args>
Translated tr_all(std::string_view english, const Args&... args) {
  return Translated([&](Language each) {
    [[maybe_unused]] const auto worded = [each]<class Arg>(const Arg& arg) -> const auto& {
      if constexpr (std::same_as<Arg, Translated>) {
        return arg.in(each);
      } else {
        return arg;
      }
    };
    return fmt::vformat(translate(english, each), fmt::make_format_args(worded(args)...));
  });
}

/// Like `tr`, in the singular or the plural. The count fills the first `{}`.
template <class... Args>
std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                const Args&... args) {
  return fmt::vformat(translate_plural(one, many, count), fmt::make_format_args(count, args...));
}

}  // namespace jeux
