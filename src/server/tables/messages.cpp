#include "src/server/tables/messages.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace jeux::server::tables {
namespace {

using nlohmann::json;

constexpr std::array<std::string_view, 4> request_names{"describe", "join", "play", "order"};

/// The members of an object. One that is missing is empty, and one of the wrong type an Error.
class Members {
 public:
  explicit Members(const json& object) : object_(&object) {
    if (!object.is_object()) throw Error(tr_all("the message is not a JSON object"));
  }

  bool has(const char* key) const { return object_->contains(key); }
  Members object(const char* key) const { return Members(object_->at(key)); }
  std::string text(const char* key) const { return has(key) ? text_of(object_->at(key), key) : ""; }

  bool flag(const char* key) const {
    if (!has(key)) return false;
    require(object_->at(key).is_boolean(), key);
    return object_->at(key).get<bool>();
  }

  std::size_t number(const char* key, std::size_t most = SIZE_MAX) const {
    if (!has(key)) return 0;
    const json& value = object_->at(key);
    require(value.is_number_unsigned() && value.get<std::size_t>() <= most, key);
    return value.get<std::size_t>();
  }

  Words words(const char* key) const {
    if (!has(key)) return {};
    require(object_->at(key).is_array(), key);
    Words words;
    for (const json& word : object_->at(key)) words.push_back(text_of(word, key));
    return words;
  }

  static void require(bool sound, const char* key) {
    if (!sound) throw Error(tr_all("the message has a wrong '{}'", key));
  }

 private:
  static std::string text_of(const json& value, const char* key) {
    require(value.is_string(), key);
    return printable(value.get_ref<const std::string&>(), longest_request);
  }

  const json* object_;
};

json parse_line(std::string_view line) {
  json parsed = json::parse(line, nullptr, false);
  const std::size_t format = Members(parsed).number("format");
  Members::require(format != 0, "format");
  if (format != protocol_format) {
    throw Error(tr_all("the message is in format {}, and this jeux speaks format {}", format,
                       protocol_format));
  }
  return parsed;
}

std::string line_of(json object) {
  object["format"] = protocol_format;
  return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

json json_of(const View& view) {
  json object{{"game", view.game},       {"origin", view.origin},   {"kept", view.kept},
              {"actions", view.actions}, {"changed", view.changed}, {"players", view.players},
              {"plays", view.plays},     {"notice", view.notice},   {"warning", view.warning}};
  if (view.seat != no_seat) object["seat"] = view.seat;
  if (view.conceded_to) object["conceded_to"] = *view.conceded_to;
  return object;
}

View view_of(const Members& members) {
  View view{.game = members.text("game"),
            .origin = members.text("origin"),
            .kept = members.number("kept"),
            .actions = members.words("actions"),
            .changed = members.flag("changed"),
            .players = members.words("players"),
            .plays = members.flag("plays"),
            .notice = members.text("notice"),
            .warning = members.text("warning")};
  if (members.has("seat")) view.seat = static_cast<Seat>(members.number("seat", max_seats - 1));
  if (members.has("conceded_to")) view.conceded_to = members.number("conceded_to", 15);
  return view;
}

}  // namespace

std::string encode(const Request& request) {
  json object{{"ask", request_names[static_cast<std::size_t>(request.kind)]}};
  const Greeting& greeting = request.greeting;
  if (request.kind == Request::Kind::Play) {
    object.update({{"actions", request.actions}, {"after", request.after}});
  } else if (request.kind == Request::Kind::Command) {
    object["order"] = request.command;
  } else {
    object.update({{"lang", greeting.language == Language::French ? "fr" : "en"},
                   {"key", greeting.key},
                   {"name", greeting.name},
                   {"game", greeting.game},
                   {"seat", greeting.seat},
                   {"invitation", greeting.invitation},
                   {"watch", greeting.watch},
                   {"resume", greeting.resume}});
  }
  return line_of(std::move(object));
}

std::string encode(const Message& message) {
  json object{{"reply", message.reply}};
  if (!message.refusal.empty()) object["refusal"] = message.refusal;
  if (!message.note.empty()) object["note"] = message.note;
  if (message.view) object["view"] = json_of(*message.view);
  return line_of(std::move(object));
}

Request decode_request(std::string_view line) {
  const json parsed = parse_line(line);
  const Members members(parsed);
  const auto* const name = std::ranges::find(request_names, members.text("ask"));
  Members::require(name != request_names.end(), "ask");
  return {
      .kind = static_cast<Request::Kind>(name - request_names.begin()),
      .greeting = {.language = members.text("lang") == "fr" ? Language::French : Language::English,
                   .key = members.text("key"),
                   .name = members.text("name"),
                   .game = members.text("game"),
                   .seat = members.text("seat"),
                   .invitation = members.text("invitation"),
                   .watch = members.flag("watch"),
                   .resume = members.flag("resume")},
      .actions = members.words("actions"),
      .after = members.number("after"),
      .command = members.text("order")};
}

Message decode_message(std::string_view line) {
  const json parsed = parse_line(line);
  const Members members(parsed);
  Message message{members.flag("reply"), members.text("refusal"), members.text("note")};
  if (members.has("view")) message.view = view_of(members.object("view"));
  return message;
}

}  // namespace jeux::server::tables
