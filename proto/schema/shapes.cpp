#include "proto/schema/shapes.hpp"

#include <utility>

#include "proto/messages.hpp"

namespace gomoku::proto::schema {
namespace {

using Kind = Shape::Kind;
using Presence = Field::Presence;

template <class T>
Shape shape_of(const Values& values = any_value);

class FieldCollector {
public:
    explicit FieldCollector(Shape& object) : object_(object) {}

    template <class T>
    void required(std::string_view name, const T& /*value*/, const Values& values = any_value) {
        add(name, Presence::Required, shape_of<T>(values));
    }

    template <class T>
    void defaulted(std::string_view name, const T& /*value*/, Values values = any_value) {
        // That is said of this field, and not of those inside it.
        const bool sometimes = std::exchange(values.sometimes, false);
        add(name, sometimes ? Presence::Optional : Presence::Defaulted, shape_of<T>(values));
    }

    template <class T>
    void optional(std::string_view name, const T& /*value*/, const Values& values = any_value) {
        add(name, Presence::Optional, shape_of<T>(values));
        object_.fields.back().shape.nullable = values.nullable;
    }

    static void expect(bool /*holds*/, std::string_view /*name*/, std::string_view /*what*/) {}

private:
    void add(std::string_view name, Presence presence, Shape shape) {
        object_.fields.push_back({name, presence, std::move(shape)});
    }

    Shape& object_;
};

void make_strict(Shape& shape) {
    shape.strict = shape.kind == Kind::Object;
    for (Shape& item : shape.item) make_strict(item);
    for (Field& field : shape.fields) make_strict(field.shape);
}

template <class T>
Shape object_shape(const Values& values) {
    Shape shape;
    FieldCollector collector(shape);
    T object{};
    if constexpr (requires { object.describe(collector, values); }) {
        object.describe(collector, values);
    } else {
        describe(collector, object);
    }
    if constexpr (requires { T::wire.strict; }) {
        shape.name = T::wire.name;
        if (T::wire.strict) make_strict(shape);
    }
    return shape;
}

Shape holding(Kind kind, Shape item) {
    Shape shape{.kind = kind};
    shape.item.push_back(std::move(item));
    return shape;
}

template <class T>
Shape shape_of(const Values& values) {
    if constexpr (std::is_same_v<T, bool>) {
        return {.kind = Kind::Flag};
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, Millis>) {
        return {.kind = Kind::Integer, .name = values.name, .values = values};
    } else if constexpr (std::is_same_v<T, double>) {
        return {.kind = Kind::Number};
    } else if constexpr (std::is_same_v<T, std::string>) {
        if (values.one_of != nullptr) return {.kind = Kind::Choice, .choices = values.one_of()};
        return {.kind = Kind::Text, .values = values};
    } else if constexpr (std::is_same_v<T, Point>) {
        return {.kind = Kind::Point, .name = "point"};
    } else if constexpr (std::is_same_v<T, Move>) {
        return {.kind = Kind::Move, .name = "move"};
    } else if constexpr (std::is_same_v<T, Colour>) {
        return {
            .kind = Kind::Choice, .name = "colour", .choices = {id_of(Colour::Black), id_of(Colour::White)}};
    } else if constexpr (WireEnum<T>) {
        if (values.one_of != nullptr) return {.kind = Kind::Choice, .choices = values.one_of()};
        const auto names = wire_names(T{});
        // The first is Unknown, which is never sent.
        return {.kind = Kind::Choice,
                .name = std::is_same_v<T, OfferKind> ? "offer_kind" : "",
                .choices = {names.begin() + 1, names.end()}};
    } else if constexpr (requires(T value) { value.has_value(); }) {
        Shape shape = shape_of<typename T::value_type>(values);
        shape.nullable = true;
        return shape;
    } else if constexpr (requires { typename T::mapped_type; }) {
        return holding(Kind::Map, shape_of<typename T::mapped_type>(values));
    } else if constexpr (requires { typename T::value_type; }) {
        Shape shape = holding(Kind::List, shape_of<typename T::value_type>(values));
        shape.length = T{}.size();
        if (std::is_same_v<T, Seats>) shape.name = "seats";
        return shape;
    } else {
        return object_shape<T>(values);
    }
}

template <class... Body>
std::vector<RequestShape> shapes_of_requests(std::type_identity<std::variant<Body...>> /*tag*/) {
    std::vector<RequestShape> shapes;
    (shapes.push_back({Body::wire, shape_of<Body>(), shape_of<typename Body::Reply>()}), ...);
    return shapes;
}

template <class... Body>
std::vector<EventShape> shapes_of_events(std::type_identity<std::variant<Body...>> /*tag*/) {
    std::vector<EventShape> shapes;
    (shapes.push_back({Body::wire, shape_of<Body>()}), ...);
    return shapes;
}

}  // namespace

std::vector<RequestShape> request_shapes() {
    return shapes_of_requests(std::type_identity<RequestBody>{});
}

std::vector<EventShape> event_shapes() {
    return shapes_of_events(std::type_identity<EventBody>{});
}

Shape error_shape() {
    return shape_of<reply::Error>();
}

}  // namespace gomoku::proto::schema
