#include "src/match/results/result_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/error.hpp"

namespace jeux::match::results {

ResultReader::ResultReader(std::unique_ptr<std::istream> stream, std::string_view name)
    : stream_(std::move(stream)), name_(printable(name, 200)), input_(*stream_) {}

std::optional<record::GameLine> ResultReader::next() {
  if (!std::exchange(held_, false) && !advance()) return std::nullopt;
  try {
    return record::parse_json_line(text_);
  } catch (const Error& error) {
    const std::string message = fmt::format("{}: {}", place(), error.what());
    const bool cut = record::is_cut_short(text_);
    held_ = advance();
    if (!cut || held_) throw Error(message);
    torn_ = true;
    return std::nullopt;
  }
}

std::string ResultReader::place() const {
  return fmt::format("{}:{}", name_, input_.number());
}

bool ResultReader::advance() {
  try {
    while (!ended_ && input_.read(text_)) {
      if (text_.find_first_not_of(" \t\x1a") != std::string::npos) return true;
    }
  } catch (const Error& error) {
    ended_ = true;
    throw Error(fmt::format("{}: {}", place(), error.what()));
  }
  return false;
}

}  // namespace jeux::match::results
