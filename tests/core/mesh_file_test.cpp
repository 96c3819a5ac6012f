#include "core/io/formats.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/meshes/mesh_file.h"
#include "core/text/numbers.h"
#include "tests/support/testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtEndian>

namespace orrery {

class MeshFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Result<MeshFile> load(const QString& name, const QByteArray& bytes) {
        writeFile(folder_.filePath(name), bytes);
        return loadMeshFile(folder_.filePath(name), true);
    }

    static constexpr auto triangle = "(0, 0, 0)(2.5, 0, 0)(0, 3.5, 0)";

    /// Or the error.
    QString cornersIn(const QString& name, const QByteArray& bytes) {
        const Result<MeshFile> file = load(name, bytes);
        if (!file) {
            return file.error();
        }
        QString corners;
        for (const Mesh& mesh : file->parts.at(0)) {
            for (const std::uint32_t index : mesh.indices) {
                corners += u'(' + roundedVector(mesh.vertices.at(index).position, 6) + u')';
            }
        }
        return corners;
    }

private slots:
    void aMeshAsPeopleSaveItReadsTheSame_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"obj", "stl", "ply", "dae"}) {
            QTest::newRow(extension) << extension;
        }
    }
    void aMeshAsPeopleSaveItReadsTheSame() {
        QFETCH(QString, extension);
        const QByteArray clean = readFile(samplePath("triangle." + extension));
        const auto with = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        for (const QByteArray& bytes :
             {clean, "\xEF\xBB\xBF" + clean, with("\n", "\r\n"), with(" ", "\t"), with("2.5", "2,5"),
              with(" 1 2", " 1.0 2e0"), clean.trimmed(), with("\n", "\n  ")}) {
            QCOMPARE(cornersIn("a." + extension.toUpper(), bytes), triangle);
        }
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        VERIFY_CONTAINS(cornersIn("a." + extension, wide), extension == u"dae" ? triangle : "not UTF-8");
        VERIFY_CONTAINS(load("a." + extension, with("2.5", "abc")).error(), "abc");
    }

    void aFractionForAnIndexGetsItsLine() {
        VERIFY_CONTAINS(load("a.obj", readFile(samplePath("triangle.obj")).replace("f 1 2", "f 1.5 2")).error(),
                        "line 4: expected a whole number, not \"1.5\"");
        VERIFY_CONTAINS(load("a.dae", readFile(samplePath("triangle.dae")).replace("0 1 2", "0 x 2")).error(),
                        "line 15: expected a whole number, not \"x\"");
    }

    void aPlyFileCutShortIsRefused() {
        const QByteArray text = readFile(samplePath("triangle.ply"));
        QByteArray binary = text.first(text.indexOf("0 0 0")).replace("ascii", "binary_big_endian");
        binary += QByteArray::fromHex("00000000 00000000 00000000 40200000 00000000 00000000 00000000 40600000 "
                                      "00000000 03 00000000 00000001 00000002");
        for (const QByteArray& whole : {text.trimmed(), binary}) {
            QCOMPARE(load("a.ply", whole).value().parts[0][0].bounds().high, Vec3(2.5, 3.5, 0));
            for (qsizetype size = 0; size < whole.size(); ++size) {
                QVERIFY2(!load("a.ply", whole.first(size)), qPrintable(QString::number(size)));
            }
        }
    }

    void whatExportersAddDoesNotMoveATriangle_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* title, const QString& extension,
                            std::initializer_list<std::pair<QByteArray, QByteArray>> changes) {
            QByteArray bytes = readFile(samplePath("triangle." + extension));
            for (const auto& [from, to] : changes) {
                QVERIFY(bytes.contains(from));
                bytes.replace(from, to);
            }
            QTest::newRow(title) << "a." + extension << bytes;
        };
        row("a camera first", "ply",
            {{"element vertex", "element camera 1\nproperty float view_px\nelement vertex"},
             {"end_header\n", "end_header\n9\n"}});
        row("a bare remark", "ply", {{"element vertex", "Made by hand\nelement vertex"}});
        row("an edge as a face", "ply", {{"face 1", "face 2"}, {"3 0 1 2", "2 0 1\n3 0 1 2"}});
        row("numbers that the header leaves out", "ply", {{" 0\n", " 0 1\n"}});
        row("a strip", "ply", {{"element face", "element tristrips"}, {"3 0 1 2", "4 0 1 2 -1"}});
        row("a line feed as the first byte", "ply",
            {{"ascii", "binary_little_endian"},
             {"element vertex 3\n", "element vertex 3\nproperty uchar quality\n"},
             {"0 0 0\n2.5 0 0\n0 3.5 0\n3 0 1 2\n",
              QByteArray::fromHex("0a 00000000 00000000 00000000 0a 00002040 00000000 00000000 0a 00000000 00006040 "
                                  "00000000 03 00000000 01000000 02000000")}});
        row("a loose edge", "obj", {{"f 1 2 3", "v 7 7 7\nf 1 2 3\nl 1 4"}});
        row("no zero before the point", "obj", {{"v 0 0 0", "v .5 0 0\nv 0 0 0"}, {"f 1 2 3", "f 2 3 4"}});
        row("opacity and comments", "obj", {{"\n", " 1 1 1 1 # a 1\n"}, {"f 1 2 3 1 1 1 1", "f 1 \\\n2 3"}});
        row("a normal with no direction", "obj", {{"f 1 2 3", "vn -nan -1.#IND00 0\nf 1//1 2//1 3//1"}});
        row("the same in STL", "stl", {{"0 0 1", "-1.#IND00 -1.#IND00 -1.#IND00"}});
        row("a node named as its scene", "dae", {{"id=\"node\"", "id=\"scene\""}});
        row("a count with a point", "dae", {{"count=\"9\"", "count=\"0.9e1\""}});
        row("extra parameters", "dae",
            {{"</mesh>", "</mesh><extra><technique><param name=\"a\"/></technique></extra>"}});
        row("a comment that ends in a backslash", "obj", {{"v 0 0 0", "# C:\\models\\\nv 0 0 0"}});
        row("texture coordinates that are not there", "obj", {{"f 1 2 3", "f 1/1 2/2 3/3"}});
        row("texture coordinates of one number", "obj", {{"f 1 2 3", "vt 0.5\nf 1/1 2/1 3/1"}});
        row("indices from the end", "obj", {{"f 1 2 3", "f -3 -2 -1"}});
        row("other spellings", "stl",
            {{"outer loop", "outerloop"}, {"endloop", "end loop"}, {"endfacet", "end facet"}});
        row("two cameras of one name", "dae",
            {{"</visual_scene>", R"(<node id="c"><instance_camera url="#c"/></node>)"
                                 R"(<node id="c"><instance_camera url="#c"/></node></visual_scene>)"}});
        row("an array of integers", "dae",
            {{"<vertices", R"(<source id="i"><int_array id="n" count="1">7</int_array><technique_common>)"
                           R"(<accessor source="#n" count="1"><param type="int"/></accessor>)"
                           "</technique_common></source><vertices"}});
        row("a polygon list", "dae", {{"triangles", "polylist"}, {"<p>", "<vcount>3</vcount><p>"}});
        QByteArray stl(134, '\0');
        stl.replace(108, 4, QByteArray::fromHex("00002040")).replace(124, 4, QByteArray::fromHex("00006040"));
        QTest::newRow("a count left at 0") << "a.stl" << stl;
    }
    void whatExportersAddDoesNotMoveATriangle() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QCOMPARE(cornersIn(name, bytes), triangle);
    }

    void anStlFacetNeedsNoNormal() {
        const QByteArray loop = " outer loop\nvertex 0 0 0\nvertex 2.5 0 0\nvertex 0 3.5 0\nend loop\nend facet\n";
        QCOMPARE(cornersIn("a.stl", "solid facet vertex 1\nfacet" + loop + "facet normal 0 0 1" + loop + "facet 0 0 1" +
                                        loop + "endsolid facet"),
                 QString(triangle).repeated(3));
    }

    void aConcaveFaceIsFilledAndNoMore() {
        // A 3 x 3 square without a notch of 1 x 2, begun at each of its corners.
        const QByteArray points = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf";
        for (int first = 0; first < 8; ++first) {
            QByteArray text = points;
            for (int corner = 0; corner < 8; ++corner) {
                text += ' ' + QByteArray::number((first + corner) % 8 + 1);
            }
            const Mesh mesh = load("a.obj", text).value().parts[0][0];
            double area = 0;
            for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
                const auto at = [&](int which) { return mesh.vertices[mesh.indices[index + which]].position; };
                area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
            }
            QCOMPARE(area, 7.0);
        }
    }

    void onlyAConcaveFaceHasALimitOnItsCorners() {
        // The corners lie on a parabola, except that every other one is `dent` above it.
        const auto face = [this](qint64 count, qint64 dent) {
            QByteArray vertices;
            QByteArray corners = "f";
            for (qint64 x = 0; x < count; ++x) {
                vertices += "v " + QByteArray::number(x) + ' ' + QByteArray::number(x * x + x % 2 * dent) + " 0\n";
                corners += ' ' + QByteArray::number(x + 1);
            }
            return load("a.obj", vertices + corners);
        };
        QCOMPARE(face(60'000, 0).value().parts[0][0].indices.size(), 3U * 59'998);
        QCOMPARE(face(10'000, 5).value().parts[0][0].indices.size(), 3U * 9'998);
        VERIFY_CONTAINS(face(10'001, 5).error(), "a concave face has 10001 corners, and the limit is 10000");
    }

    void aDaeFilePlacesItsMeshByItsNodesAndItsUnit() {
        QCOMPARE(
            cornersIn("a.dae",
                      readFile(samplePath("triangle.dae"))
                          .replace("<library_geometries>", R"(<asset><unit meter="2"/></asset><library_geometries>)")
                          .replace("<instance_geometry", "<matrix>1 0 0 10 0 1 0 0 0 0 1 0 0 0 0 1</matrix>"
                                                         "<translate>0 0 1</translate><rotate>0 0 1 90</rotate>"
                                                         "<scale>2 1 1</scale><instance_geometry")),
            "(20, 0, 2)(20, 10, 2)(13, 0, 2)");
    }

    void aMirroredStripKeepsItsSide() {
        const QByteArray strip = readFile(samplePath("triangle.dae"))
                                     .replace("triangles", "tristrips")
                                     .replace("0 3.5 0<", "0 3.5 0 2.5 3.5 0<")
                                     .replace("0 1 2<", "0 1 2 3<")
                                     .replace("<instance_geometry", "<scale>-1 1 1</scale><instance_geometry");
        const Mesh mesh = load("a.dae", strip).value().parts[0][0];
        QCOMPARE(mesh.indices.size(), 6U);
        for (const Vertex& vertex : mesh.vertices) {
            QCOMPARE(Vec3(vertex.normal), Vec3(0, 0, 1));
        }
    }

    void aMeshAtMapCoordinatesKeepsItsShape() {
        const MeshFile file = load("a.obj", "v 400000.01 5000000 7\nv 400000.04 5000000 7\n"
                                            "v 400000.01 5000000.02 7\nf 1 2 3\n")
                                  .value();
        const Mesh& mesh = file.parts[0][0];
        COMPARE_NEAR(mesh.origin + Vec3(mesh.vertices[2].position) - Vec3(400000, 5000000, 7), Vec3(0.01, 0.02, 0),
                     1e-7);
        QVERIFY(file.warnings.isEmpty());
    }

    void aFileThatHasRoundedItsOwnVerticesGetsAWarning() {
        // From 2^22 on, floats are half a unit apart.
        const std::array<float, 9> corners{5e6, 0, 0, 5e6 + 1, 0, 0, 5e6, 1, 0};
        QByteArray stl(134, '\0');
        qToLittleEndian<float>(corners.data(), corners.size(), stl.data() + 96);
        VERIFY_CONTAINS(load("a.stl", stl).value().warnings.join(u' '), "rounded to steps of 0.5");
    }

    void aVertexWithTooFewNumbersIsRefused() {
        VERIFY_CONTAINS(cornersIn("a.obj", "v 1 1\n" + readFile(samplePath("triangle.obj"))),
                        "line 1: expected a list of 3 numbers");
    }

    void aPlyFileKeepsItsTexture() {
        writeFile(folder_.filePath("skin.ppm"), "P3 1 1 255 1 2 3\n");
        const QByteArray text = readFile(samplePath("triangle.ply"))
                                    .replace("element vertex", "comment TextureFile skin.ppm\nelement vertex");
        QCOMPARE(load("a.ply", text).value().parts[0][0].material.texture.image.pixel(0, 0), qRgb(1, 2, 3));
    }

    void materialsMayHaveAByteOrderMark() {
        writeFile(folder_.filePath("wedge.mtl"), "\xEF\xBB\xBF" + readFile(samplePath("wedge.mtl")));
        QCOMPARE(load("a.obj", "\xEF\xBB\xBF" + readFile(samplePath("wedge.obj")))->parts[0][0].material.color,
                 0x00ff00);
    }

    void aTextureThatIsLeftOutIsNamed() {
        writeFile(folder_.filePath("wedge.mtl"), "newmtl green\nmap_Kd skin.ppm\n");
        const auto warningFor = [this](const QByteArray& picture) {
            writeFile(folder_.filePath("skin.ppm"), picture);
            return load("a.obj", readFile(samplePath("wedge.obj")))->warnings.join(u' ');
        };
        QCOMPARE(warningFor("P3 1 1 255 1 2 3\n"), "");
        VERIFY_CONTAINS(warningFor("text"), "skin.ppm is left out: it is not in a format");
        VERIFY_CONTAINS(warningFor("P3 8193 8192 255 1 2 3\n"),
                        "skin.ppm is left out: it has more pixels than the limit of 8192 x 8192");
        VERIFY_CONTAINS(meshWarnings(projectAt(folder_.filePath("a.obj")).scene).join(u' '), "more pixels");
    }

    void aDamagedMeshNamesItsCause() {
        VERIFY_CONTAINS(load("a.dae", readFile(samplePath("triangle.dae"))
                                          .replace("</node>", R"(<node><instance_node url="#node"/></node></node>)"))
                            .error(),
                        "cycle");
        VERIFY_CONTAINS(load("a.obj", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").error(), "not a finite");
        QByteArray stl(134, '\0');
        stl[80] = 1;
        stl[111] = stl[127] = 0x40;
        QCOMPARE(load("a.stl", stl + '\n').value().parts[0][0].bounds().high, Vec3(2, 2, 0));
        VERIFY_CONTAINS(load("a.stl", stl.chopped(9)).error(), "truncated");
        VERIFY_CONTAINS(load("a.dae", readFile(samplePath("triangle.dae")).first(400)).error(), "truncated");
        VERIFY_CONTAINS(load("a.stl", readFile(samplePath("triangle.stl")).replace("vertex 0 0 0", "")).error(),
                        "expected vertex");
        VERIFY_CONTAINS(load("a.obj", readFile(samplePath("triangle.obj")).replace("f 1", "f 4")).error(),
                        "line 4: a face names the vertex 4");
        VERIFY_CONTAINS(
            cornersIn("a.ply", readFile(samplePath("triangle.ply")).replace("property list", "propety list")),
            "line 8: expected element, property or end_header");
        VERIFY_CONTAINS(load("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n").error(), "it has no faces");
    }
};

} // namespace orrery

ORRERY_TEST(core_mesh_file_test, QCoreApplication, MeshFileTest)
#include "mesh_file_test.moc"
