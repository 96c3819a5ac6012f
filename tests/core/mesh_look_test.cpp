#include "core/meshes/mesh_file.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

/// The colours, textures and shading of STL, OBJ, DAE and PLY files.
class MeshLookTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    MeshFile load(const QString& name, const QByteArray& bytes) {
        writeFile(folder_.filePath(name), bytes);
        return loadMeshFile(folder_.filePath(name), true).value();
    }

    Mesh pieceIn(const QString& name, const QByteArray& bytes) { return load(name, bytes).parts.at(0).at(0); }

    static Vertex cornerOf(const Mesh& mesh, int corner) { return mesh.vertices.at(mesh.indices.at(corner)); }

    MeshFile objWith(const QByteArray& statements) {
        writeFile(folder_.filePath("paint.mtl"), "newmtl paint\n" + statements + '\n');
        return load("a.obj", "mtllib paint.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nf 1/1 2/1 3/1\n");
    }

    static QStringList pathsOf(const NeededFiles& needs) {
        QStringList paths;
        std::ranges::transform(needs, std::back_inserter(paths), &NeededFile::path);
        return paths;
    }

    Material mtl(const QByteArray& statements) { return objWith(statements).parts[0][0].material; }

    MeshFile daeWith(const QByteArray& shading, const QByteArray& picture = "dot.ppm") {
        const QByteArray libraries = R"(<library_images><image id="image"><init_from>)" + picture +
                                     R"(</init_from></image></library_images>
<library_effects><effect id="effect"><profile_COMMON>
  <newparam sid="surface"><surface type="2D"><init_from>image</init_from></surface></newparam>
  <newparam sid="sampler"><sampler2D>
    <source>surface</source><wrap_s>CLAMP</wrap_s><wrap_t>MIRROR</wrap_t>
  </sampler2D></newparam>
  <technique sid="common">)" + shading +
                                     R"(</technique>
</profile_COMMON></effect></library_effects>
<library_materials><material id="paint"><instance_effect url="#effect"/></material></library_materials>)";
        return load("a.dae", readFile(samplePath("triangle.dae"))
                                 .replace("<library_geometries>", libraries + "<library_geometries>")
                                 .replace("<triangles", R"(<triangles material="front")")
                                 .replace(R"("#triangle"/>)", R"("#triangle"><bind_material><technique_common>
<instance_material symbol="front" target="#paint"/></technique_common></bind_material></instance_geometry>)"));
    }

    Material phong(const QByteArray& settings) {
        return daeWith("<phong>" + settings + "</phong>").parts[0][0].material;
    }

    /// Two triangles that meet at a right angle. `first` and `second` are their rows' further numbers.
    static QByteArray foldedPly(const QByteArray& properties, const QByteArray& first, const QByteArray& second) {
        return "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
               "element face 2\nproperty list uchar int vertex_indices\n" +
               properties + "end_header\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 1 2 " + first + "\n3 0 2 3 " + second + '\n';
    }

    /// Each facet is given by the two bytes of its colour.
    static QByteArray binaryStl(const QByteArray& header, const QByteArrayList& facets) {
        QByteArray bytes = header.leftJustified(80) + static_cast<char>(facets.size()) + QByteArray(3, '\0');
        for (const QByteArray& color : facets) {
            bytes += QByteArray(24, '\0') +
                     QByteArray::fromHex("0000803f 00000000 00000000 00000000 0000803f 00000000") +
                     QByteArray::fromHex(color);
        }
        return bytes;
    }

private slots:
    void initTestCase() { writeFile(folder_.filePath("dot.ppm"), "P3 1 1 255 1 2 3\n"); }

    void aMeshWithoutAMaterialHasNoColour() {
        for (const char* name : {"triangle.obj", "triangle.stl", "triangle.ply", "triangle.dae"}) {
            QVERIFY2(!pieceIn(name, readFile(samplePath(name))).material.color, name);
        }
    }

    void plyFacesWithoutNormalsAreFlat() {
        const Mesh mesh = pieceIn("a.ply", foldedPly({}, {}, {}));
        for (int corner = 0; corner < 6; ++corner) {
            QCOMPARE(Vec3(cornerOf(mesh, corner).normal), corner < 3 ? Vec3(0, 0, 1) : Vec3(1, 0, 0));
        }
    }

    void plyFacesHaveTheirOwnColours() {
        const Mesh mesh = pieceIn("a.ply", foldedPly("property uchar red\nproperty uchar green\nproperty uchar blue\n",
                                                     "255 0 0", "0 51 255"));
        QCOMPARE(mesh.material.color, 0xffffff);
        for (int corner = 0; corner < 6; ++corner) {
            QCOMPARE(packedColor(cornerOf(mesh, corner).tint), corner < 3 ? 0xff0000 : 0x0033ff);
        }
    }

    void plyTextureCoordinatesBelongToCorners() {
        const Mesh mesh =
            pieceIn("a.ply", foldedPly("property list uchar float texcoord\n", "6 .25 0 1 0 1 1", "6 .5 .75 0 0 0 1"));
        QCOMPARE(cornerOf(mesh, 0).uv, glm::vec2(0.25, 1));
        QCOMPARE(cornerOf(mesh, 3).uv, glm::vec2(0.5, 0.25));
    }

    void stlColoursAreReadAsMagicsAndVisCamWriteThem() {
        const QByteArray magics = "COLOR=\x10\x20\x30\xff";
        QCOMPARE(pieceIn("a.stl", binaryStl(magics, {"0080", "0080"})).material.color, 0x102030);
        QCOMPARE(pieceIn("a.stl", binaryStl(magics, {"0000", "0000"})).material.color, 0x102030);
        const Mesh mixed = pieceIn("a.stl", binaryStl(magics, {"0080", "1f00"}));
        QCOMPARE(packedColor(cornerOf(mixed, 0).tint), 0x102030);
        QCOMPARE(packedColor(cornerOf(mixed, 3).tint), 0xff0000);
        QCOMPARE(pieceIn("a.stl", binaryStl("VisCAM", {"1f80"})).material.color, 0x0000ff);
        QVERIFY(!pieceIn("a.stl", binaryStl("solid part", {"0000"})).material.color);
    }

    void mtlGivesColoursAndOpacity() {
        QCOMPARE(mtl("Kd 0.2").color, 0x333333);
        QCOMPARE(mtl("Ke 1 0.2 0").emissive, 0xff3300);
        QCOMPARE(mtl("d 1").alpha, Material::Alpha::Opaque);
        QCOMPARE(mtl("Tr 1").alpha, Material::Alpha::Opaque);
        for (const char* statements : {"d 0.25", "Tr 0.75", "d 0.25\nTr 0.25"}) {
            QCOMPARE(mtl(statements).opacity, 0.25F);
            QCOMPARE(mtl(statements).alpha, Material::Alpha::Blend);
        }
    }

    void mtlTexturesTakeTheirOptions() {
        const Mesh mesh = objWith("map_Kd -s 2 3 -o 0.5 0 0 -clamp on dot.ppm\nmap_Ke dot.ppm").parts[0][0];
        QCOMPARE(mesh.material.texture.image.pixel(0, 0), qRgb(1, 2, 3));
        QCOMPARE(mesh.material.texture.wrapU, Wrap::Clamp);
        QCOMPARE(cornerOf(mesh, 0).uv, glm::vec2(2.5, 1 - 3));
        QVERIFY(!mesh.material.emissiveTexture.isNull());
        QCOMPARE(mesh.material.emissive, 0xffffff);
    }

    void aTextureNamedOnWindowsIsFound() { QVERIFY(!mtl(R"(map_Kd C:\My Work\DOT.PPM)").texture.isNull()); }

    void aTexturesFoldersMayBeInAnyLetterCase() {
        QVERIFY(QDir(folder_.path()).mkdir("tex") && QDir(folder_.path()).mkdir("Tex"));
        writeFile(folder_.filePath("tex/dot.ppm"), "P3 1 1 255 4 5 6\n");
        for (const char* statement : {R"(map_Kd Tex\DOT.ppm)", "map_Kd TEX/dot.ppm"}) {
            const MeshFile file = objWith(statement);
            QCOMPARE(file.parts[0][0].material.texture.image.pixel(0, 0), qRgb(4, 5, 6));
            QCOMPARE(file.warnings, QStringList());
        }
    }

    void aNamesakeInPlaceOfARelativePathIsWarnedOf() {
        QCOMPARE(
            objWith("map_Kd hi/dot.ppm").warnings,
            QStringList("a.obj: hi/dot.ppm is missing, so " + folder_.filePath("dot.ppm") + " is used in its place"));
        QCOMPARE(objWith("map_Kd C:\\hi\\dot.ppm\nmap_Ke /hi/dot.ppm\nbump hi/dot.ppm").warnings, QStringList());
    }

    void daeGivesColoursAndOpacity() {
        const Material lamp =
            phong("<emission><color>0 0 1 1</color></emission><diffuse><color>1 0.2 0 1</color></diffuse>");
        QCOMPARE(lamp.color, 0xff3300);
        QCOMPARE(lamp.emissive, 0x0000ff);
        QCOMPARE(lamp.alpha, Material::Alpha::Opaque);
        for (const char* settings :
             {"<transparent><color>0 0 0 0.5</color></transparent><transparency><float>0.5</float></transparency>",
              R"(<transparent opaque="RGB_ZERO"><color>0.75 0.75 0.75 1</color></transparent>)"}) {
            QCOMPARE(phong(settings).opacity, 0.25F);
            QCOMPARE(phong(settings).alpha, Material::Alpha::Blend);
        }
        QCOMPARE(phong("<transparency><float>0</float></transparency>").opacity, 1.0F);
        QVERIFY(
            daeWith("<constant><emission><color>1 0 0 1</color></emission></constant>").parts[0][0].material.isUnlit);
    }

    void aMaterialThatADaeFileLacksIsItsFirst() {
        daeWith("<lambert><diffuse><color>0 1 0 1</color></diffuse></lambert>");
        QCOMPARE(pieceIn("b.dae", readFile(folder_.filePath("a.dae")).replace("#paint", "#gone")).material.color,
                 0x00ff00);
    }

    void daeTexturesKeepTheirSamplers() {
        const Texture texture = phong(R"(<diffuse><texture texture="sampler"/></diffuse>)").texture;
        QCOMPARE(texture.image.pixel(0, 0), qRgb(1, 2, 3));
        QCOMPARE(texture.wrapU, Wrap::Clamp);
        QCOMPARE(texture.wrapV, Wrap::Mirror);
    }

    void aMeshNeedsEvenTheFilesThatDidNotLoad() {
        const auto at = [this](const char* name) { return folder_.filePath(name); };
        writeFile(at("bad.png"), "text");
        QCOMPARE(pathsOf(objWith("map_Kd bad.png\nmap_Ke gone.png\nbump -bm 2 dot.ppm").needs),
                 QStringList({at("paint.mtl"), at("bad.png"), at("gone.png"), at("dot.ppm")}));
        const QByteArray triangle = readFile(samplePath("triangle.obj"));
        QCOMPARE(pathsOf(load("b.obj", "mtllib gone.mtl\nmtllib lost too.mtl\n" + triangle).needs),
                 QStringList({at("gone.mtl"), at("lost too.mtl")}));
        QCOMPARE(pathsOf(daeWith({}, "is%20gone.png").needs), QStringList{at("is gone.png")});
        QCOMPARE(pathsOf(load("a.ply", foldedPly("comment TextureFile gone.png\n", {}, {})).needs),
                 QStringList{at("gone.png")});
    }

    void aLinkToAMeshFindsTheMaterialsBesideTheOriginal() {
        QVERIFY(QFile::link(samplePath("wedge.obj"), folder_.filePath("link.obj")));
        QCOMPARE(loadMeshFile(folder_.filePath("link.obj"), true).value().parts[0][0].material.color, 0x00ff00);
    }
};

} // namespace orrery

ORRERY_TEST(core_mesh_look_test, QCoreApplication, MeshLookTest)
#include "mesh_look_test.moc"
