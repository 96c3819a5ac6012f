#include "core/meshes/mesh_file.h"
#include "core/view/picking.h"
#include "tests/support/pixels.h"
#include "tests/support/testing.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QtEndian>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <nlohmann/json.hpp>

namespace orrery {

/// Each rule of glTF's materials, by the pixels of a square that fills the picture.
class MaterialTest : public QObject {
    Q_OBJECT

    using json = nlohmann::json;

    QTemporaryDir folder_;
    const QColor nothing_ = Theme::dark().viewport;

    static std::string dataUri(const QByteArray& bytes, const char* type) {
        return std::string("data:") + type + ";base64," + bytes.toBase64().toStdString();
    }

    /// Red and green above, and blue and a white of alpha 0.4 below.
    static std::string quarters(const char* format = "png") {
        QImage image(2, 2, QImage::Format_ARGB32);
        image.setPixel(0, 0, 0xffff0000);
        image.setPixel(1, 0, 0xff00ff00);
        image.setPixel(0, 1, 0xff0000ff);
        image.setPixel(1, 1, 0x66ffffff);
        QBuffer buffer;
        image.scaled(64, 64).save(&buffer, format, 100);
        return dataUri(buffer.data(), QByteArray("image/").append(format));
    }

    /// From -1 to 1 in x and y, facing +z. Its first texture coordinates span the texture once, and its second twice.
    static json square(const QByteArray& changes) {
        const std::vector<float> numbers{-1, 1, 0, -1,   -1, 0, 1, 1,    0, 1, -1, 0, // Positions
                                         0,  0, 0, 1,    1,  0, 1, 1,                 // TEXCOORD_0
                                         0,  0, 0, 2,    2,  0, 2, 2,                 // TEXCOORD_1
                                         1,  0, 0, 0.25, 1,  0, 0, 0.25, 1, 0, 0,  0.25, 1, 0, 0, 0.25};
        json file = json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2}}]}],
            "materials": [{"extensions": {"KHR_materials_unlit": {}}}], "textures": [{"source": 0, "sampler": 0}], "samplers": [{}],
            "bufferViews": [{"buffer": 0, "byteLength": 176}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
                          {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "count": 4, "type": "VEC2"},
                          {"bufferView": 0, "byteOffset": 112, "componentType": 5126, "count": 4, "type": "VEC4"}]})");
        file["buffers"] = {
            {{"byteLength", 176},
             {"uri", dataUri({reinterpret_cast<const char*>(numbers.data()), 176}, "application/gltf-buffer")}}};
        file["images"] = {{{"uri", quarters()}}};
        const json places = json::parse(QByteArray('{' + changes + '}')
                                            .replace("$base", "/materials/0/pbrMetallicRoughness/baseColor")
                                            .replace("$", "/materials/0/")
                                            .toStdString());
        for (const auto& [place, value] : places.items()) {
            file[json::json_pointer(place)] = value;
        }
        return file;
    }

    QString written(const json& file) const {
        writeFile(folder_.filePath("a.gltf"), QByteArray::fromStdString(file.dump()));
        return folder_.filePath("a.gltf");
    }

    static QImage draw(const QString& path) {
        PaneState pane;
        pane.options.set(panes::fov, 90);
        const Snapshot snapshot{{pane}, {}, {128, 128}, false, Vec3(0, 0, 1), Vec3(0)};
        return takeSnapshot(CompiledScene(projectAt(path).scene), snapshot, Theme::dark()).value();
    }

    /// At 1/8, 3/8, 5/8 and 7/8 of the way along the top and then along the bottom.
    static void compareColors(const QImage& picture, const QList<QColor>& colors) {
        for (int index = 0; index < 8; ++index) {
            const QColor seen = picture.pixelColor(16 + 32 * (index % 4), index < 4 ? 16 : 112);
            const QColor& wanted = colors[index * colors.size() / 8];
            COMPARE_NEAR(Vec3(seen.red(), seen.green(), seen.blue()), Vec3(wanted.red(), wanted.green(), wanted.blue()),
                         4);
        }
    }

    QColor over(const QColor& color, double alpha) const { return blend(nothing_, color, alpha); }

private slots:
    void rules_data() {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QList<QColor>>("colors");
        const auto row = [](const char* name, const QByteArray& changes, const QList<QColor>& colors) {
            QTest::newRow(name) << changes << colors;
        };
        const QColor red = Qt::red;
        const QColor green = Qt::green;
        const QColor blue = Qt::blue;
        const QColor white = Qt::white;
        const QByteArray textured = R"("$baseTexture/index": 0)";
        const QByteArray twice = textured + R"(, "$baseTexture/texCoord": 1)";
        const QByteArray moved = textured + R"(, "$baseTexture/extensions/KHR_texture_transform": )";
        // 0.2158 is the linear value of 128.
        row("unlit", R"("$baseFactor": [0.2158, 0, 1, 1])", {QColor(128, 0, 255)});
        row("opaque ignores alpha", textured + R"(, "$baseFactor": [1, 1, 1, 0.1])", {red, green, blue, white});
        row("mask", textured + R"(, "$alphaMode": "MASK")", {red, green, blue, nothing_});
        row("cutoff", textured + R"(, "$alphaMode": "MASK", "$alphaCutoff": 0.3)", {red, green, blue, white});
        row("blend", textured + R"(, "$alphaMode": "BLEND")", {red, green, blue, over(white, 0.4)});
        row("blend by a factor", R"("$baseFactor": [0, 1, 0, 0.5], "$alphaMode": "BLEND")", {over(green, 0.5)});
        row("blend by vertices", R"("/meshes/0/primitives/0/attributes/COLOR_0": 3, "$alphaMode": "BLEND")",
            {over(red, 0.25)});
        row("repeat", twice, {red, green, red, green, blue, white, blue, white});
        row("clamp", twice + R"(, "/samplers/0/wrapS": 33071)", {red, green, green, green, blue, white, white, white});
        row("mirror", twice + R"(, "/samplers/0": {"wrapS": 33648, "wrapT": 33648})",
            {red, green, green, red, red, green, green, red});
        row("offset and scale", moved + R"({"offset": [0.5, 0], "scale": [0.5, 0.5]})", {green});
        // (u, v) becomes (v, 1 - u).
        row("rotation", moved + R"({"offset": [0, 1], "rotation": 1.5707963})", {blue, red, white, green});
        row("a transform's own coordinates", moved + R"({"texCoord": 1})",
            {red, green, red, green, blue, white, blue, white});
        row("specular-glossiness",
            R"("$extensions/KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [1, 0, 1, 1], "diffuseTexture": {"index": 0}})",
            {red, Qt::black, blue, Qt::magenta});
        row("one side, from behind", R"("/nodes/0/rotation": [0, 1, 0, 0])", {nothing_});
        row("two sides, from behind", R"("/nodes/0/rotation": [0, 1, 0, 0], "$doubleSided": true)", {white});
        row("one side, in a mirror", textured + R"(, "/nodes/0/scale": [-1, 1, 1])", {green, red, white, blue});
        row("one side of glass, from behind", R"("/nodes/0/scale": [1, 1, -1], "$alphaMode": "BLEND")", {nothing_});
        row("WebP",
            textured + R"(, "/extensionsUsed": ["EXT_texture_webp"], "/extensionsRequired": ["EXT_texture_webp"],
            "/textures/0": {"extensions": {"EXT_texture_webp": {"source": 0}}}, "/images/0/uri": ")" +
                quarters("webp").c_str() + '"',
            {red, green, blue, white});
    }

    void rules() {
        QFETCH(QByteArray, changes);
        QFETCH(QList<QColor>, colors);
        const QString path = written(square(changes));
        compareColors(draw(path), colors);
        const QTemporaryDir elsewhere;
        for (const char* name : {"saved.orrery", "exported.glb"}) {
            outputOf(PROGRAM, {"convert", path, elsewhere.filePath(name)});
            compareColors(draw(elsewhere.filePath(name)), colors);
        }
    }

    void anEmissiveTextureGlowsWithItsOwnCoordinates() {
        const QString path = written(
            square(R"("/materials/0": {"emissiveFactor": [1, 0, 1], "emissiveTexture": {"index": 0, "texCoord": 1},
            "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}})"));
        outputOf(PROGRAM, {"convert", path, folder_.filePath("a.glb")});
        for (const QImage& picture : {draw(path), draw(folder_.filePath("a.glb"))}) {
            QCOMPARE(picture.pixelColor(80, 16).red(), 255);
            QCOMPARE(picture.pixelColor(80, 112).blue(), 255);
            QVERIFY(picture.pixelColor(48, 16).value() < 128);
        }
    }

    void aNearestSamplerKeepsTexelsSquare() {
        const QByteArray zoomed =
            R"("$baseTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.49, 0.1], "scale": [0.02, 0.1]}}})";
        QVERIFY(draw(written(square(zoomed))).pixelColor(60, 60).green() > 80);
        QCOMPARE(draw(written(square(zoomed + R"(, "/samplers/0/magFilter": 9728)"))).pixelColor(60, 60),
                 QColor(Qt::red));
    }

    void aTextureInAnUnknownFormatLeavesTheMeshPlain() {
        const QString path = written(square(R"("$baseTexture/index": 0, "/extensionsRequired": ["KHR_texture_basisu"],
            "/textures/0": {"extensions": {"KHR_texture_basisu": {"source": 0}}}, "/images/0/uri": "data:image/ktx2;base64,q0tUWCAyMLsNChoK")"));
        compareColors(draw(path), {Qt::white});
        VERIFY_CONTAINS(loadMeshFile(path, true)->warnings.join(u' '), "not in a format");
    }

    void aMissingImageIsStillNeeded() {
        const QString path = written(square(R"("$baseTexture/index": 0, "/images/0/uri": "a%20b.png")"));
        const NeededFiles needs = loadMeshFile(path, true)->needs;
        QCOMPARE(needs.size(), 1U);
        QCOMPARE(needs.front().path, folder_.filePath("a b.png"));
    }

    void aTextureAtTheLimitIsDrawn() {
        QImage image(8192, 8192, QImage::Format_RGB32);
        image.fill(Qt::green);
        QVERIFY(image.save(folder_.filePath("large.jpg")));
        compareColors(draw(written(square(R"("$baseTexture/index": 0, "/images/0/uri": "large.jpg")"))), {Qt::green});
    }

    void aDracoMeshIsDrawn() {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(2);
        const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        const int uv = builder.AddAttribute(draco::GeometryAttribute::TEX_COORD, 2, draco::DT_UINT8);
        const std::array<glm::vec3, 4> corners{{{-1, 1, 0}, {-1, -1, 0}, {1, -1, 0}, {1, 1, 0}}};
        const std::array<glm::u8vec2, 4> places{{{0, 0}, {0, 255}, {255, 255}, {255, 0}}};
        for (const int face : {0, 1}) {
            builder.SetAttributeValuesForFace(position, draco::FaceIndex(face), &corners[0], &corners[face + 1],
                                              &corners[face + 2]);
            builder.SetAttributeValuesForFace(uv, draco::FaceIndex(face), &places[0], &places[face + 1],
                                              &places[face + 2]);
        }
        draco::EncoderBuffer buffer;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());

        json file = square(R"("$baseTexture/index": 0, "/extensionsRequired": ["KHR_draco_mesh_compression"],
            "/meshes/0/primitives/0": {"material": 0, "indices": 2, "attributes": {"POSITION": 0, "TEXCOORD_0": 1},
                "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}}},
            "/accessors": [{"componentType": 5126, "count": 4, "type": "VEC3"}, {"componentType": 5121, "normalized": true, "count": 4, "type": "VEC2"},
                           {"componentType": 5123, "count": 6, "type": "SCALAR"}])");
        file["buffers"][0] = {{"byteLength", buffer.size()},
                              {"uri", dataUri({buffer.data(), qsizetype(buffer.size())}, "application/octet-stream")}};
        file["bufferViews"][0]["byteLength"] = buffer.size();
        compareColors(draw(written(file)), {Qt::red, Qt::green, Qt::blue, Qt::white});
        file["bufferViews"][0]["byteLength"] = buffer.size() / 2;
        VERIFY_CONTAINS(loadMeshFile(written(file), true).error(), "Draco mesh in bufferView 0 is truncated");
    }

    void anIndexOfABinaryFileMayHaveADecimalPoint() {
        QByteArray text =
            R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"children": [1.0]}, {}]})";
        text.append(-text.size() & 3, ' ');
        const std::array<quint32_le, 3> header{quint32_le(2), quint32_le(20 + text.size()), quint32_le(text.size())};
        writeFile(folder_.filePath("a.glb"),
                  "glTF" + QByteArray(reinterpret_cast<const char*>(header.data()), 12) + "JSON" + text);
        QCOMPARE(projectAt(folder_.filePath("a.glb")).scene.subtree(1).size(), 2);
    }

    void aCameraWithNoFarPlaneSeesAnyDistance() {
        const Scene scene = projectAt(written(square(R"("/scenes/0/nodes/1": 1, "/nodes/1": {"camera": 0},
            "/cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.001}}],
            "/nodes/0/translation": [0, 0, -1e9], "/nodes/0/scale": [1e9, 1e9, 1e9])")))
                                .scene;
        const Snapshot snapshot{{PaneState{.chosenFrame = 2}}, {}, {128, 128}, false};
        compareColors(takeSnapshot(CompiledScene(scene), snapshot, Theme::dark()).value(), {Qt::white});
    }

    void aSideThatIsNotDrawnIsNotPicked() {
        for (const char* scale : {"[1, 1, 1]", "[-1, 1, 1]"}) {
            const Scene scene = projectAt(written(square(QByteArray(R"("/nodes/0/scale": )") + scale))).scene;
            const CompiledScene compiled(scene);
            const PosedScene posed = posedSceneOf(compiled, {}, {}).value();
            for (const double yaw : {0, 180}) {
                const Projection projection({.yaw = yaw, .pitch = 0, .distance = 3}, compiled.scene().convention(),
                                            Vec2(100));
                QCOMPARE(surfaceAt(posed, projection, {55, 48}).has_value(), yaw == 0);
            }
        }
    }

    void aFarPartOfAWholeFileKeepsItsShape() {
        const Mesh mesh = loadMeshFile(written(square(R"("/nodes/0/translation": [1e9, 0, 0])")), true)->parts[0][0];
        COMPARE_NEAR(mesh.origin + mesh.bounds().high, Vec3(1e9 + 1, 1, 0), 1e-6);
    }
};

} // namespace orrery

ORRERY_TEST(ui_material_test, QGuiApplication, MaterialTest)
#include "material_test.moc"
