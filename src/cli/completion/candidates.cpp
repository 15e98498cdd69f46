#include "src/cli/completion/candidates.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "src/cli/completion/values.hpp"
#include "src/cli/parser/help.hpp"

namespace jeux::cli::completion {
namespace {

/// What the words before the one being typed have said.
struct Reading {
  const parser::Subcommand* command = nullptr;
  bool may_name_command = true;
  /// The option whose value comes next.
  std::optional<parser::Option> awaited;
  Context context;
};

std::optional<parser::Option> option_named(const parser::Subcommand& command,
                                           std::string_view word) {
  for (const parser::Option& option : parser::options_of(command)) {
    if (option.is_named_by(word)) return option;
  }
  return std::nullopt;
}

void take_value(Reading& reading, const std::string& value) {
  if (reading.awaited->name == parser::game_option.name) reading.context.game = value;
  if (reading.awaited->name == parser::variant_option.name)
    reading.context.variants.push_back(value);
  reading.awaited.reset();
}

void take_option(Reading& reading, const std::string& word) {
  const auto option = option_named(*reading.command, word);
  if (!option || option->name != parser::lang_option.name) reading.may_name_command = false;
  if (!option || !option->value) return;
  reading.awaited = option;
  if (const auto sign = word.find('='); sign != std::string::npos)
    take_value(reading, word.substr(sign + 1));
}

Reading read_words(const std::vector<parser::Subcommand>& commands, const Words& words) {
  Reading reading{&*std::ranges::find(commands, "", &parser::Subcommand::name)};
  for (const std::string& word : words) {
    const auto named = std::ranges::find(commands, word, &parser::Subcommand::name);
    if (reading.awaited) {
      take_value(reading, word);
    } else if (word.starts_with("--")) {
      take_option(reading, word);
    } else if (std::exchange(reading.may_name_command, false) && named != commands.end()) {
      reading.command = &*named;
    } else if (const parser::ValueType& operand = reading.command->operands.value;
               !operand || operand.kind == takes::Kind::Game) {
      reading.context.game = word;
    }
  }
  return reading;
}

Offer offer_options(const parser::Subcommand& command) {
  Offer offer;
  for (const parser::Option& option : parser::options_of(command)) {
    for (const std::string_view name : {option.name, option.alias}) {
      if (!name.empty() && option.help != nullptr)
        offer.candidates.push_back({fmt::format("--{}", name), tr(option.help)});
    }
  }
  return offer;
}

void add_commands(const std::vector<parser::Subcommand>& commands, Offer& offer) {
  for (const parser::Subcommand& command : commands) {
    if (!command.name.empty())
      offer.candidates.push_back({std::string(command.name), tr(command.summary)});
  }
}

Offer offer_for(const std::vector<parser::Subcommand>& commands, const Reading& reading,
                const std::string& typed) {
  if (reading.awaited) return values_of(reading.awaited->value, typed, reading.context);
  if (const auto sign = typed.find('='); typed.starts_with("--") && sign != std::string::npos) {
    const auto option = option_named(*reading.command, typed);
    Offer offer =
        option ? values_of(option->value, typed.substr(sign + 1), reading.context) : Offer{};
    for (Candidate& candidate : offer.candidates) candidate.word.insert(0, typed, 0, sign + 1);
    return offer;
  }
  if (typed.starts_with('-')) return offer_options(*reading.command);
  const parser::ValueType& operand = reading.command->operands.value;
  const bool may_name_game = !operand && !typed.empty() && reading.context.game.empty() &&
                             option_named(*reading.command, "--game");
  if (reading.may_name_command || may_name_game) {
    Offer offer = may_name_game ? values_of(takes::game, typed, reading.context) : Offer{};
    if (reading.may_name_command) add_commands(commands, offer);
    return offer;
  }
  const bool game_named = operand.kind == takes::Kind::Game && !reading.context.game.empty();
  if (!operand || game_named) return offer_options(*reading.command);
  return values_of(operand, typed, reading.context);
}

}  // namespace

Offer complete_line(const std::vector<parser::Subcommand>& commands, std::string_view line) {
  // With a letter added, the last word is there even if none of it is typed yet.
  Words words = split(std::string(line) + "x");
  if (words.size() < 2) return {};
  const std::string typed = words.back().substr(0, words.back().size() - 1);
  Offer offer =
      offer_for(commands, read_words(commands, {words.begin() + 1, words.end() - 1}), typed);
  std::erase_if(offer.candidates,
                [&](const Candidate& candidate) { return !candidate.word.starts_with(typed); });
  return offer;
}

}  // namespace jeux::cli::completion
