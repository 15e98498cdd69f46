#include <cmath>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/record/json.hpp"

namespace jeux::record {
namespace {

constexpr int deepest_json = 16;
constexpr int most_json_keys = 64;

/// Whether the parser would take a deep stack or more than linear time over it.
bool is_excessive(std::string_view text) {
  std::vector<int> keys{0};
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    if (letter == '[' || letter == '{') keys.push_back(0);
    if ((letter == ']' || letter == '}') && keys.size() > 1) keys.pop_back();
    if (letter == ':') ++keys.back();
    if (keys.size() > deepest_json + 1 || keys.back() > most_json_keys) return true;
  }
  return false;
}

/// Gives the line with no actions, and those in `actions`, if they are as plain as we write them.
/// They are most of a line, and as JSON values they take most of the time of a large file.
std::string without_plain_actions(std::string_view text, Words& actions) {
  constexpr std::string_view key = R"("actions":)";
  const std::size_t named = text.find(key);
  if (named == std::string_view::npos || text.rfind('{', named) != 0 || text[named - 1] == '\\')
    return std::string(text);
  const auto skip_spaces = [&](std::size_t from) { return text.find_first_not_of(' ', from); };
  const auto is = [&](std::size_t at, char wanted) {
    return at < text.size() && text[at] == wanted;
  };
  actions.reserve(text.size() / 8);
  const std::size_t opening = skip_spaces(named + key.size());
  for (std::size_t at = opening; is(at, actions.empty() ? '[' : ',');) {
    if (at = skip_spaces(at + 1); !is(at, '"')) break;
    const std::size_t start = ++at;
    while (at < text.size() && text[at] >= ' ' && text[at] <= '~' && text[at] != '"' &&
           text[at] != '\\')
      ++at;
    if (!is(at, '"')) break;
    actions.emplace_back(text.substr(start, at - start));
    if (is(++at, ']')) return std::string(text.substr(0, opening + 1)).append(text.substr(at));
  }
  actions.clear();
  return std::string(text);
}

/// However it is spelled; a game that this build lacks keeps its name.
std::string game_id(const std::string& name) {
  if (std::ranges::count(catalogue(), name, &Entry::id) != 0) return name;
  try {
    return std::string(find_entry(name).id);
  } catch (const UsageError&) {
    return name;
  }
}

[[noreturn]] void refuse_key(const char* key) {
  throw Error(tr("'{}' is missing or is not what a result file holds", key));
}

template <class T>
T field(const Json& json, const char* key, std::optional<T> absent = std::nullopt) {
  if (absent && !json.contains(key)) return *absent;
  try {
    return json.at(key).get<T>();
  } catch (const Json::exception&) {
    refuse_key(key);
  }
}

std::uint64_t whole(const Json& json, const char* key, std::uint64_t most,
                    std::optional<std::uint64_t> absent = std::nullopt) {
  if (json.contains(key) && !json[key].is_number_unsigned()) refuse_key(key);
  const auto number = field<std::uint64_t>(json, key, absent);
  if (number > most) refuse_key(key);
  return number;
}

/// A program that has held the lines as a table gives back null for each key that a line lacked,
/// and 4.0 for 4 in a column that had such a gap.
void undo_tabulation(Json& json) {
  constexpr double largest_exact = 0x1p53;
  const double number = json.is_number_float() ? json.get<double>() : 0.5;
  if (std::abs(number) < largest_exact && number == std::floor(number)) {
    json = number < 0 ? Json(static_cast<std::int64_t>(number))
                      : Json(static_cast<std::uint64_t>(number));
  }
  if (!json.is_structured()) return;
  for (auto member = json.begin(); member != json.end();) {
    undo_tabulation(*member);
    member = json.is_object() && member->is_null() ? json.erase(member) : std::next(member);
  }
}

std::vector<std::optional<Thought>> read_thoughts(const Json& json, std::size_t actions) {
  std::vector<std::optional<Thought>> thoughts;
  if (!json.contains("details")) return thoughts;
  if (!json["details"].is_array() || json["details"].size() != actions) refuse_key("details");
  for (const Json& detail : json["details"]) {
    thoughts.emplace_back();
    if (detail.is_null()) continue;
    if (!detail.contains("score") || !detail["score"].is_number_integer()) refuse_key("details");
    thoughts.back() = {field<int>(detail, "score"), whole(detail, "nodes", UINT64_MAX),
                       field<double>(detail, "ms")};
  }
  return thoughts;
}

std::vector<TimeSpent> read_times(const Json& json, std::size_t seats) {
  constexpr std::uint64_t longest = 1'000'000'000'000;
  std::vector<TimeSpent> times;
  if (!json.contains("times")) return times;
  if (!json["times"].is_array() || json["times"].size() != seats) refuse_key("times");
  for (const Json& time : json["times"]) {
    const auto milliseconds = [&](const char* key) {
      const auto number = field<double>(time, key);
      if (number < 0 || number > longest) refuse_key(key);
      return number;
    };
    times.push_back({{field<std::string>(time, "tc", ""), whole(time, "margin", longest, 0),
                      whole(time, "movetime", longest, 0)},
                     whole(time, "actions", longest),
                     milliseconds("ms"),
                     milliseconds("longest_ms")});
  }
  return times;
}

Json time_json(const TimeSpent& time) {
  Json json{{"actions", time.actions},
            {"ms", time.milliseconds},
            {"longest_ms", time.longest_milliseconds}};
  if (!time.allowed.control.empty()) {
    json["tc"] = time.allowed.control;
    json["margin"] = time.allowed.margin;
  }
  if (time.allowed.movetime != 0) json["movetime"] = time.allowed.movetime;
  return json;
}

Provenance read_provenance(const Json& json, std::uint64_t index) {
  return {field<std::string>(json, "fingerprint"),
          whole(json, "seed", UINT64_MAX, 0),
          field<std::string>(json, "version", ""),
          whole(json, "planned", most_match_games, 0),
          whole(json, "set", most_match_games, index),
          static_cast<int>(whole(json, "set_size", max_seats, 1))};
}

Json thoughts_json(const GameLine& line) {
  Json details = Json::array();
  for (const std::optional<Thought>& thought : line.thoughts) {
    details.push_back(thought ? Json{{"score", thought->score},
                                     {"nodes", thought->nodes},
                                     {"ms", thought->milliseconds}}
                              : Json());
  }
  return details;
}

}  // namespace

Json json_of(const GameLine& line) {
  Json json{{"format", result_format},   {"index", line.index},     {"game", line.game},
            {"variants", line.variants}, {"players", line.players}, {"result", line.result},
            {"reason", line.reason}};
  if (!line.fault.empty()) json["fault"] = line.fault;
  if (!line.score.empty()) json["score"] = line.score;
  if (line.match) {
    json["seed"] = line.match->seed;
    json["version"] = line.match->version;
    json["fingerprint"] = line.match->fingerprint;
    if (line.match->planned != 0) json["planned"] = line.match->planned;
    json["set"] = line.match->set;
    json["set_size"] = line.match->set_size;
  }
  if (!line.position.empty()) json["position"] = line.position;
  json["actions"] = line.actions;
  for (const TimeSpent& time : line.times) json["times"].push_back(time_json(time));
  if (!line.thoughts.empty()) json["details"] = thoughts_json(line);
  return json;
}

std::string to_json_line(const GameLine& line) {
  return json_text(json_of(line));
}

bool is_cut_short(std::string_view text) {
  constexpr std::string_view beginning = "{\"format\":";
  if (!(text.starts_with(beginning) || beginning.starts_with(text)) || is_excessive(text))
    return false;
  try {
    return Json::parse(text).is_discarded();
  } catch (const Json::parse_error& error) {
    // A line that a person has damaged goes wrong before its end.
    return error.byte > text.size();
  } catch (const Json::out_of_range&) {
    return false;
  }
}

GameLine parse_json_line(std::string_view text) {
  Words plain_actions;
  const std::string rest = without_plain_actions(text, plain_actions);
  if (is_excessive(rest)) {
    throw Error(tr("JSON here is nested at most {} deep, with at most {} keys in an object",
                   deepest_json, most_json_keys));
  }
  Json json = Json::parse(rest, nullptr, false);
  if (!json.is_object()) throw Error(tr("this line is not a game in JSON"));
  undo_tabulation(json);
  const std::uint64_t format = whole(json, "format", UINT64_MAX);
  if (format > result_format) {
    throw Error(
        tr("format {} is that of a newer jeux; this one reads format {}", format, result_format));
  }
  GameLine line{.index = whole(json, "index", most_match_games),
                .game = game_id(field<std::string>(json, "game")),
                .variants = field<Words>(json, "variants", Words{}),
                .players = field<Words>(json, "players"),
                .result = field<std::string>(json, "result"),
                .reason = field<std::string>(json, "reason", ""),
                .fault = field<std::string>(json, "fault", ""),
                .position = field<std::string>(json, "position", ""),
                .actions = field<Words>(json, "actions")};
  if (line.actions.empty()) line.actions = std::move(plain_actions);
  if (line.players.empty() || line.players.size() > max_seats) refuse_key("players");
  if (line.result != "none" && !winners_of(line.result, static_cast<int>(line.players.size()))) {
    refuse_key("result");
  }
  line.thoughts = read_thoughts(json, line.actions.size());
  line.times = read_times(json, line.players.size());
  if (json.contains("fingerprint")) line.match = read_provenance(json, line.index);
  return line;
}

}  // namespace jeux::record
