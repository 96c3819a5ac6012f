#include "core/meshes/dae_materials.h"

namespace orrery {

namespace {

/// The <phong>, <lambert>, <blinn> or <constant> of a material's effect.
XmlElement shadingOf(XmlElement material, const DaeFile& file) {
    const XmlElement effect = file.find("effect", material.child("instance_effect").attribute("url").value());
    return effect.child("profile_COMMON").child("technique").find_child([](XmlElement child) {
        return QByteArrayList{"phong", "lambert", "blinn", "constant"}.contains(child.name());
    });
}

/// Empty for a picture that is inside the file.
QByteArray addressOf(XmlElement image) {
    const XmlElement from = image.child("init_from");
    return QByteArray((from.child("ref") ? from.child("ref") : from).text().get()).trimmed();
}

class DaeEffect {
public:
    DaeEffect(XmlElement shading, const DaeFile& file, MeshSource& source)
        : shading_(shading), file_(file), source_(source) {}

    Coating coating() {
        const bool isUnlit = tagOf(shading_) == "constant";
        const char* const surface = isUnlit && !shading_.child("diffuse") ? "emission" : "diffuse";
        Material material{.color = colorOf(surface), .opacity = opacity(), .texture = textureOf(surface)};
        material.isUnlit = isUnlit;
        if (!isUnlit) {
            material.emissiveTexture = textureOf("emission");
            material.emissive = material.emissiveTexture.isNull() ? colorOf("emission").value_or(0) : 0xffffff;
        }
        if (material.opacity < 1 || shading_.child("transparent").child("texture")) {
            material.alpha = Material::Alpha::Blend;
        }
        // Maya and 3ds Max say here where a texture lies.
        const XmlElement placing = shading_.child(surface).child("texture").child("extra").child("technique");
        const auto pair = [&](const char* u, const char* v, double otherwise) {
            return Vec2(file_.vectorIn(placing.child(u), glm::dvec4(otherwise)).x,
                        file_.vectorIn(placing.child(v), glm::dvec4(otherwise)).x);
        };
        return {material, pair("repeatU", "repeatV", 1), pair("offsetU", "offsetV", 0)};
    }

private:
    XmlElement parameter(const QByteArray& name) const {
        for (XmlElement scope = shading_; scope; scope = scope.parent()) {
            if (const XmlElement found = scope.find_child_by_attribute("newparam", "sid", name.trimmed())) {
                return found;
            }
        }
        return {};
    }

    /// The element with the numbers of a setting such as "diffuse", or null.
    XmlElement valueOf(const char* setting) const {
        const XmlElement own = shading_.child(setting);
        const XmlElement holder = own.child("param") ? parameter(own.child("param").attribute("ref").value()) : own;
        return holder.find_child(
            [](XmlElement child) { return tagOf(child) == "color" || tagOf(child).starts_with("float"); });
    }

    std::optional<int> colorOf(const char* setting) const {
        const XmlElement value = valueOf(setting);
        return value ? std::optional(packedColor(glm::clamp(Vec3(file_.vectorIn(value, glm::dvec4(0))), 0.0, 1.0)))
                     : std::nullopt;
    }

    float opacity() const {
        const QString mode = attributeOf(shading_.child("transparent"), "opaque");
        const glm::dvec4 filter = file_.vectorIn(valueOf("transparent"), glm::dvec4(1));
        const double share =
            (mode.startsWith(u"RGB") ? glm::dot(Vec3(filter), Vec3(0.2126, 0.7152, 0.0722)) : filter.a) *
            file_.vectorIn(valueOf("transparency"), glm::dvec4(1)).x;
        const double opacity = mode.endsWith(u"ZERO") ? 1 - share : share;
        // Many exporters have it the wrong way round, and none means a surface that cannot be seen.
        return opacity > 1e-3 && opacity < 1 ? static_cast<float>(opacity) : 1;
    }

    Texture textureOf(const char* setting) {
        const char* const name = shading_.child(setting).child("texture").attribute("texture").value();
        const XmlElement sampler = parameter(name).child("sampler2D");
        XmlElement image;
        // As COLLADA 1.4 has it, as 1.5 has it, and as some exporters do.
        for (const char* id : {parameter(sampler.child_value("source")).child("surface").child_value("init_from"),
                               sampler.child("instance_image").attribute("url").value(), name}) {
            image = image ? image : file_.find("image", id);
        }
        const XmlElement hex = image.child("data") ? image.child("data") : image.child("init_from").child("hex");
        Texture texture;
        if (hex) {
            texture = source_.embeddedTexture(QByteArray::fromHex(hex.text().get()), attributeOf(image, "id"));
        } else if (!addressOf(image).isEmpty()) {
            texture = source_.textureAt(source_.needAddress(NeededFile::Kind::Picture, addressOf(image)));
        }
        const auto wrapOf = [&](const char* tag) {
            const QByteArray wrap = QByteArray(sampler.child_value(tag)).trimmed();
            return wrap == "MIRROR" ? Wrap::Mirror : wrap == "CLAMP" || wrap == "BORDER" ? Wrap::Clamp : Wrap::Repeat;
        };
        texture.wrapU = wrapOf("wrap_s");
        texture.wrapV = wrapOf("wrap_t");
        return texture;
    }

    XmlElement shading_;
    const DaeFile& file_;
    MeshSource& source_;
};

} // namespace

void needPictures(const DaeFile& file, MeshSource& source) {
    for (const XmlElement library : file.top().children("library_images")) {
        for (const XmlElement image : library.children("image")) {
            if (!addressOf(image).isEmpty()) {
                source.needAddress(NeededFile::Kind::SparePicture, addressOf(image));
            }
        }
    }
}

Coating coatingOf(XmlElement material, const DaeFile& file, MeshSource& source) {
    return DaeEffect(shadingOf(material, file), file, source).coating();
}

const char* uvNameOf(XmlElement material, const DaeFile& file) {
    return shadingOf(material, file).child("diffuse").child("texture").attribute("texcoord").value();
}

} // namespace orrery
