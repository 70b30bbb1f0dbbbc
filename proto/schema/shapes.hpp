#pragma once

#include <string_view>
#include <vector>

#include "proto/description.hpp"

/// The messages' descriptions as plain data, for what walks them all: generators and tests.
namespace gomoku::proto::schema {

struct Field;

struct Shape {
    enum class Kind : std::uint8_t { Flag, Integer, Number, Text, Point, Move, Choice, List, Map, Object };

    Kind kind = Kind::Object;
    std::string_view name;  ///< Empty unless it is defined once and referred to.
    bool nullable = false;
    Values values;                          ///< Of an Integer or a Text.
    std::vector<std::string_view> choices;  ///< Of a Choice.
    std::vector<Shape> item;                ///< A List or a Map has one.
    std::size_t length = 0;                 ///< Of a List, unless any will do.
    std::vector<Field> fields;              ///< Of an Object.
    bool strict = false;                    ///< In a request, the Object has no other keys.
};

struct Field {
    enum class Presence : std::uint8_t {
        Required,
        Defaulted,  ///< The server always sends it, and a client need not.
        Optional,
    };

    std::string_view name;
    Presence presence = Presence::Required;
    Shape shape;
};

struct RequestShape {
    RequestInfo wire;
    Shape body;
    Shape reply;
};

struct EventShape {
    EventInfo wire;
    Shape body;
};

std::vector<RequestShape> request_shapes();
std::vector<EventShape> event_shapes();
Shape error_shape();

}  // namespace gomoku::proto::schema
