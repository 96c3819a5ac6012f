#include "core/io/project/json_schema.h"

#include "core/animators/kinds.h"
#include "core/io/project/orrery_format.h"
#include "core/io/project/value_json.h"
#include "core/limits.h"
#include "core/overlays/overlay.h"
#include "core/scene/input.h"
#include "core/shapes/shape.h"
#include "core/text/formula.h"
#include "core/text/numbers.h"

#include <nlohmann/json.hpp>

namespace orrery {

namespace {

using Definition = nlohmann::ordered_json;

Definition arraySchemaOf(const Definition& items) {
    return {{"type", "array"}, {"items", items}};
}

Definition numberIn(const Range& range, const char* type = "number") {
    Definition number{{"type", type}};
    if (range.minimum != Range().minimum) {
        number[range.excludesMinimum ? "exclusiveMinimum" : "minimum"] = Definition::parse(exactNumber(range.minimum));
    }
    if (range.maximum != Range().maximum) {
        number["maximum"] = Definition::parse(exactNumber(range.maximum));
    }
    return number;
}

Definition idFrom(NodeId least) {
    return numberIn({static_cast<double>(least), maximumNodeId}, "integer");
}

Definition objectOf(const Schema& schema, const Definition& others = Definition::object(),
                    const std::vector<const char*>& required = {});

Definition typeOf(const Property& property) {
    Definition type;
    switch (property.type) {
    case ValueType::Flag:
        return {{"type", "boolean"}};
    case ValueType::Choice:
    case ValueType::Choices:
        std::ranges::for_each(property.choices, [&](const Choice& choice) { type["enum"].push_back(choice.key); });
        return property.type == ValueType::Choice ? type : Definition{{"anyOf", {type, arraySchemaOf(type)}}};
    case ValueType::Records:
        return arraySchemaOf(objectOf(*property.items));
    case ValueType::Number:
        return numberIn(property.range);
    case ValueType::Integer:
    case ValueType::Link:
        return numberIn(property.range, "integer");
    case ValueType::Pair:
    case ValueType::Vector:
        type = arraySchemaOf(numberIn(property.range));
        type["minItems"] = type["maxItems"] = property.type == ValueType::Pair ? 2 : 3;
        return type;
    case ValueType::Names:
        return arraySchemaOf({{"type", "string"}});
    case ValueType::List:
    case ValueType::Links:
        if (property.isColumn) {
            return arraySchemaOf(numberIn(property.range, property.type == ValueType::Links ? "integer" : "number"));
        }
        return arraySchemaOf({{"type", {"number", "array"}}});
    case ValueType::Formula:
        return {{"type", "string"}, {"maxLength", Formula::longest}};
    default:
        return {{"type", "string"}};
    }
}

/// `others` are the members that are no properties.
Definition objectOf(const Schema& schema, const Definition& others, const std::vector<const char*>& required) {
    const Definition empty{{"type", "object"},
                           {"additionalProperties", false},
                           {"required", Definition::array()},
                           {"properties", Definition::object()}};
    Definition object = empty;
    object["properties"] = others;
    object["required"] = required;
    for (const Property* property : schema.properties) {
        Definition& owner = property->group.empty()
                                ? object
                                : *object["properties"].emplace(std::string(property->group), Definition(empty)).first;
        if (!property->group.empty() && owner["type"] == "number") {
            // It is a number, or its keys.
            owner.update(empty);
            owner["type"] = {"number", "object"};
        }
        Definition& member = owner["properties"][property->key] = typeOf(*property);
        if (*property->help != '\0') {
            member["description"] = property->help;
        }
        if (property->required == always) {
            owner["required"].push_back(property->key);
        } else if (!property->isOptional()) {
            member["default"] = Definition::parse(valueText(*property, property->initial));
        }
    }
    return object;
}

template <class Kind>
Definition listOfKinds(const std::vector<const Kind*>& kinds) {
    Definition item{{"type", "object"}, {"required", {"kind"}}};
    for (const Kind* kind : kinds) {
        const Definition named{{"kind", {{"const", kind->key}}}};
        item["properties"]["kind"]["enum"].push_back(kind->key);
        item["allOf"].push_back(
            {{"if", {{"properties", named}, {"required", {"kind"}}}}, {"then", objectOf(*kind, named)}});
    }
    return arraySchemaOf(item);
}

Definition view() {
    Definition paneList = arraySchemaOf(
        objectOf(panes::schema, {{"from", idFrom(worldId)},
                                 {"otherGrids", arraySchemaOf(idFrom(worldId))},
                                 {"cameras", arraySchemaOf(objectOf(cameras::schema, {{"from", idFrom(worldId)}}))}}));
    paneList["maxItems"] = maximumPanes;
    return objectOf(playback::schema, {{"panes", paneList}, {"overlays", listOfKinds(overlays::kinds())}});
}

/// A file of this version has only the kinds of animator and the keys that there were then.
Definition limitsOfVersion(int version) {
    Definition limits;
    limits["if"]["properties"]["orrery"]["const"] = version;
    Definition& file = limits["then"]["properties"];
    Definition& node = file["nodes"]["items"]["properties"];
    const auto forbidNewer = [&](const Schema& schema, Definition& list) {
        for (const Property* property : schema.properties) {
            if (property->since > version) {
                list["items"]["properties"][std::string(property->group.empty() ? property->key : property->group)] =
                    false;
            } else if (std::ranges::any_of(property->choices,
                                           [&](const Choice& choice) { return choice.since > version; })) {
                for (const Choice& choice : property->choices) {
                    if (choice.since <= version) {
                        list["items"]["properties"][property->key]["enum"].push_back(choice.key);
                    }
                }
            }
        }
    };
    for (const AnimatorKind* kind : animatorKinds()) {
        if (kind->since <= version) {
            node["animators"]["items"]["properties"]["kind"]["enum"].push_back(kind->key);
            Definition ofKind;
            forbidNewer(*kind, ofKind);
            if (!ofKind.is_null()) {
                node["animators"]["items"]["allOf"].push_back(
                    {{"if", {{"properties", {{"kind", {{"const", kind->key}}}}}}}, {"then", ofKind["items"]}});
            }
        }
    }
    std::ranges::for_each(shapeKinds(), [&](const ShapeKind* kind) { forbidNewer(*kind, node["shapes"]); });
    forbidNewer(panes::schema, file["view"]["properties"]["panes"]);
    forbidNewer(lesson::schema, file["steps"]);
    Definition& drawn = file["view"]["properties"]["overlays"];
    for (const OverlayKind* kind : overlays::kinds()) {
        if (kind->since <= version) {
            drawn["items"]["properties"]["kind"]["enum"].push_back(kind->key);
            forbidNewer(*kind, drawn);
        }
    }
    return limits;
}

} // namespace

QByteArray orreryJsonSchema() {
    Definition parent = idFrom(1);
    parent["type"] = {"integer", "null"};
    Definition nodeList = arraySchemaOf(objectOf(nodes::schema,
                                                 {{"id", idFrom(1)},
                                                  {"parent", parent},
                                                  {"shapes", listOfKinds(shapeKinds())},
                                                  {"animators", listOfKinds(animatorKinds())}},
                                                 {"id"}));
    nodeList["maxItems"] = mostNodes;
    const Definition toView{{"$ref", "#/definitions/view"}};
    const Definition stepValues = arraySchemaOf({{"type", "object"}, {"required", {"node"}}});

    Definition file{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "An Orrery project"}};
    file.update(
        objectOf(settings::schema,
                 {{"orrery", numberIn({1, newestFormatVersion}, "integer")},
                  {"nodes", nodeList},
                  {"input", arraySchemaOf(objectOf(presses::schema))},
                  {"view", toView},
                  {"steps", arraySchemaOf(objectOf(lesson::schema, {{"values", stepValues}, {"view", toView}}))}},
                 {"orrery", "nodes"}));
    for (int version = 1; version < newestFormatVersion; ++version) {
        file["allOf"].push_back(limitsOfVersion(version));
    }
    file["definitions"]["view"] = view();
    return QByteArray::fromStdString(file.dump(1) + '\n');
}

} // namespace orrery
