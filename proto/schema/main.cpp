// Prints proto/schema.json.
#include <algorithm>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "proto/schema/shapes.hpp"

namespace gomoku::proto::schema {
namespace {

using Tree = nlohmann::ordered_json;

Tree of_type(std::string_view type) {
    return {{"type", type}};
}

Tree reference(std::string_view name) {
    return {{"$ref", "#/$defs/" + std::string(name)}};
}

Tree either(const Tree& one, const Tree& other) {
    return {{"anyOf", Tree::array({one, other})}};
}

Tree text_matching(std::string_view pattern) {
    Tree text = of_type("string");
    if (!pattern.empty()) text["pattern"] = pattern;
    return text;
}

/// The start of a message's schema, to which its fields are added.
Tree message_of_type(std::string_view type) {
    Tree message = of_type("object");
    message["required"] = Tree::array({"type"});
    message["properties"]["type"]["const"] = type;
    return message;
}

Tree reply_of_type(std::string_view type) {
    Tree reply = message_of_type(type);
    reply["required"].push_back("re");
    reply["properties"]["re"] = reference("request_id");
    return reply;
}

std::string_view name_of(Resend resend) {
    switch (resend) {
        case Resend::Never: break;
        case Resend::Always: return "always";
        case Resend::WithKey: return "with_key";
        case Resend::WithRev: return "with_rev";
        case Resend::WithRevOrGame: return "with_rev_or_game";
    }
    return "never";
}

class SchemaWriter {
public:
    Tree schema() {
        parts_["request_id"]["type"] = Tree::array({"number", "string", "null"});
        // Requests come first, so that what they share with the server's messages requires as little as
        // theirs.
        const std::vector<RequestShape> requests = request_shapes();
        for (const RequestShape& request : requests) add_request(request);
        from_server_ = true;
        add_replies(requests);
        for (const EventShape& event : event_shapes()) add_event(event);

        Tree definitions = parts_;
        definitions.update(messages_);
        definitions.update(groups_);
        return {
            {"$schema", "https://json-schema.org/draft/2020-12/schema"},
            {"title", "Gomoku protocol 1"},
            {"description",
             "One line of a conversation, as this release speaks it. Later releases may add fields, messages "
             "and enum values. reply.NAME is the ok that answers request.NAME. x-resend says when a request "
             "whose reply was lost may be sent again."},
            {"$comment", "Written by gomoku-schema from proto/features. Do not edit."},
            {"anyOf", Tree::array({reference("request"), reference("server_message")})},
            {"$defs", definitions}};
    }

private:
    void add_message(const std::string& group, const std::string& name, Tree message) {
        messages_[name] = std::move(message);
        groups_[group]["oneOf"].push_back(reference(name));
    }

    void add_request(const RequestShape& request) {
        const std::string name(request.wire.name);
        Tree message = message_of_type(name);
        message["properties"]["id"] = reference("request_id");
        message = with_fields(message, request.body);
        if (request.wire.resend != Resend::Never) message["x-resend"] = name_of(request.wire.resend);
        add_message("request", "request." + name, message);
        messages_["reply." + name] = reference("ok." + std::string(request.reply.name));
    }

    void add_event(const EventShape& event) {
        Tree message = message_of_type(event.wire.name);
        if (event.wire.names_a_room) {
            message["required"].push_back("room");
            message["properties"]["room"] = of_type("string");
        }
        add_message("server_message", "server." + std::string(event.wire.name),
                    with_fields(message, event.body));
    }

    /// Each reply by itself, and `server.ok` for one whose request is not known.
    void add_replies(const std::vector<RequestShape>& requests) {
        std::map<std::string_view, const Shape*> replies;
        for (const RequestShape& request : requests) replies[request.reply.name] = &request.reply;
        std::map<std::string_view, int> uses;
        for (const auto& [name, reply] : replies) {
            messages_["ok." + std::string(name)] = with_fields(reply_of_type("ok"), *reply);
            for (const Field& field : reply->fields) ++uses[field.name];
        }

        Tree any = reply_of_type("ok");
        for (const auto& [name, reply] : replies) {
            for (const Field& field : reply->fields) {
                const Tree value = use(field.shape);
                Tree& known = any["properties"][std::string(field.name)];
                known = known.is_null() || known == value ? value : either(known, value);
                // A required field that no other reply has tells which this is.
                if (field.presence != Field::Presence::Required || uses[field.name] > 1) continue;
                for (const Field& other : reply->fields) {
                    if (&other != &field && is_required(other))
                        any["dependentRequired"][std::string(field.name)].push_back(other.name);
                }
            }
        }
        add_message("server_message", "server.ok", any);
        add_message("server_message", "server.error", with_fields(reply_of_type("error"), error_shape()));
    }

    bool is_required(const Field& field) const {
        return field.presence == Field::Presence::Required ||
               (from_server_ && field.presence == Field::Presence::Defaulted);
    }

    Tree with_fields(Tree object, const Shape& shape) {
        for (const Field& field : shape.fields) {
            if (is_required(field)) object["required"].push_back(field.name);
        }
        for (const Field& field : shape.fields)
            object["properties"][std::string(field.name)] = use(field.shape);
        if (shape.strict) object["additionalProperties"] = false;
        return object;
    }

    Tree use(const Shape& shape) {
        const std::string name(shape.name);
        if (!name.empty() && !parts_.contains(name)) {
            Tree part = definition(shape);
            parts_[name] = std::move(part);
        }
        const Tree value = name.empty() ? definition(shape) : reference(name);
        return shape.nullable ? either(value, of_type("null")) : value;
    }

    Tree definition(const Shape& shape) {
        Tree value;
        switch (shape.kind) {
            case Shape::Kind::Flag: return of_type("boolean");
            case Shape::Kind::Text: return text_matching(shape.values.pattern);
            case Shape::Kind::Point: return text_matching("^[A-Za-z][0-9]{1,3}$");
            case Shape::Kind::Move:
                return either(use({.kind = Shape::Kind::Point, .name = "point"}),
                              text_matching("^[Pp][Aa][Ss][Ss]$"));
            case Shape::Kind::Object: return with_fields(of_type("object"), shape);
            case Shape::Kind::Choice: value["enum"] = shape.choices; break;
            case Shape::Kind::Number: value = of_type("number"); break;
            case Shape::Kind::Integer:
                value = of_type("integer");
                if (shape.values.least) value["minimum"] = *shape.values.least;
                if (shape.values.most) value["maximum"] = *shape.values.most;
                break;
            case Shape::Kind::List:
                value = of_type("array");
                value["items"] = use(shape.item.front());
                if (shape.length > 0) value.update({{"minItems", shape.length}, {"maxItems", shape.length}});
                break;
            case Shape::Kind::Map:
                value = of_type("object");
                value["patternProperties"]["^.+$"] = use(shape.item.front());
                break;
        }
        return value;
    }

    bool from_server_ = false;
    Tree parts_;
    Tree messages_;
    Tree groups_;
};

/// Breaks only what would not fit on a line, so that the file is short and its changes are easy to read.
void print(const Tree& tree, const std::string& indent) {
    constexpr std::size_t longest_line = 90;
    const std::string flat = tree.dump();
    if (!tree.is_structured() || indent.size() + flat.size() <= longest_line) {
        std::cout << flat;
        return;
    }
    std::cout << flat.front();
    for (auto item = tree.begin(); item != tree.end(); ++item) {
        std::cout << (item == tree.begin() ? "\n" : ",\n") << indent << "  ";
        if (tree.is_object()) std::cout << Tree(item.key()) << ": ";
        print(*item, indent + "  ");
    }
    std::cout << '\n' << indent << flat.back();
}

}  // namespace
}  // namespace gomoku::proto::schema

int main() try {
    gomoku::proto::schema::print(gomoku::proto::schema::SchemaWriter().schema(), "");
    std::cout << '\n' << std::flush;
    return std::cout ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
