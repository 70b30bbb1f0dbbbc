#include "server/thinking/messages.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

namespace gomoku::server::thinking {
namespace {

using nlohmann::json;

/// A full board of the largest size takes less. It also bounds the depth of the JSON.
constexpr std::size_t longest_message = 16 * 1024;
constexpr int most_threads = 1024;

std::string text_of(const std::vector<Point>& points) {
    std::string text;
    for (const Point at : points) text += " " + to_text(at);
    return text;
}

/// These throw std::bad_optional_access or json::exception.
std::vector<Point> points_in(std::string_view text) {
    std::vector<Point> points;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) points.push_back(parse_point(word).value());
    return points;
}

Millis millis_in(const json& value) {
    constexpr Millis year = std::chrono::days(365);
    return std::clamp(Millis{value.get<Millis::rep>()}, Millis{0}, year);
}

std::optional<SearchJob> job_in(const json& body) {
    const auto text = [&](const char* key) { return body.at(key).get<std::string>(); };
    const Variant variant{
        parse_rules(text("rules")).value(),
        body.at("size").get<int>(),
        parse_opening(text("opening")).value(),
        {points_in(text("black")), points_in(text("white")), parse_colour(text("first")).value()}};
    const auto levels = engine::level_ids();
    const auto level = std::ranges::find(levels, text("level"));
    if (why_unplayable(variant) || level == levels.end()) return std::nullopt;

    SearchJob job{
        {}, Game(variant), {*level, body.at("seed").get<std::uint64_t>(), millis_in(body.at("think_ms"))}};
    if (body.contains("time_left_ms")) job.request.time_left = millis_in(body.at("time_left_ms"));
    job.request.increment = millis_in(body.at("increment_ms"));
    for (const json& action : body.at("actions")) {
        if (job.game.replay(parse_action(action.get<std::string>()).value())) return std::nullopt;
    }
    if (job.game.ending()) return std::nullopt;
    return job;
}

template <class Read>
auto read_or_nothing(std::string_view body, Read read) -> decltype(read()) try {
    if (body.size() > longest_message) return std::nullopt;
    return read();
} catch (const json::exception&) {
    return std::nullopt;
} catch (const std::bad_optional_access&) {
    return std::nullopt;
}

}  // namespace

std::string format_job(const Game& game, const engine::TurnRequest& request) {
    const Variant& variant = game.variant();
    json body{{"rules", id_of(variant.rules)},
              {"size", variant.size},
              {"opening", id_of(variant.opening)},
              {"black", text_of(variant.setup.black)},
              {"white", text_of(variant.setup.white)},
              {"first", id_of(variant.setup.to_move)},
              {"actions", json::array()},
              {"level", request.level},
              {"seed", request.seed},
              {"think_ms", request.think_time.count()},
              {"increment_ms", request.increment.count()}};
    if (request.time_left) body["time_left_ms"] = request.time_left->count();
    for (const Action& action : game.actions()) body["actions"].push_back(format_action(action));
    return body.dump();
}

std::optional<SearchJob> parse_job(std::string_view body) {
    return read_or_nothing(body, [&] { return job_in(json::parse(body)); });
}

std::string format_action(const Action& action) {
    if (const auto* place = std::get_if<Place>(&action)) return to_text(place->at);
    if (const auto* proposal = std::get_if<Propose>(&action)) return "propose" + text_of(proposal->points);
    return std::holds_alternative<Pass>(action) ? "pass" : "choose " + option_of(action);
}

std::optional<Action> parse_action(std::string_view body) {
    return read_or_nothing(body, [&]() -> std::optional<Action> {
        const std::string_view rest = body.substr(body.find(' ') + 1);
        if (body.starts_with("choose ")) return action_for_option(rest);
        if (body.starts_with("propose ")) return Propose{points_in(rest)};
        if (body == "pass") return Pass{};
        return Place{parse_point(body).value()};
    });
}

std::string format_presence(const Presence& presence) {
    return json{{"id", presence.id}, {"threads", presence.threads}}.dump();
}

std::optional<Presence> parse_presence(std::string_view body) {
    return read_or_nothing(body, [&] {
        const json fields = json::parse(body);
        return std::optional(Presence{fields.at("id").get<std::string>(),
                                      std::clamp(fields.at("threads").get<int>(), 1, most_threads)});
    });
}

}  // namespace gomoku::server::thinking
