#include "core/io/formats.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

namespace orrery {

class XacroTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString put(const QString& name, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(folder_.filePath(name)).path());
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    static QByteArray robotOf(const QByteArray& body) { return R"(<robot name="r">)" + body + "</robot>"; }

    /// The names of its links, or else its error.
    static QString resultOf(const QString& path, const FileArguments& arguments = {}) {
        const Reading reading = loadProject(path, neverCancel, {}, arguments);
        if (!reading.project) {
            return reading.problems.back().describe(QFileInfo(path).fileName());
        }
        QStringList names;
        for (const Node* node : std::span(reading.project->scene.nodesInOrder()).subspan(1)) {
            names << node->values[nodes::name];
        }
        return names.join(u'|');
    }

    QString linksOf(const QByteArray& body) { return resultOf(put("a.xacro", robotOf(body))); }

private slots:
    /// Each answer is what Python 3 prints.
    void expressionsAreThoseOfPython() {
        for (const auto& [expression, answer] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {"1 + 2 * 3 ** 2, 7 / 2, 6 / 2, -7 // 2, -7 % 3, 7.5 // -2, -2 ** 2, 2 ** -1",
                  "(19, 3.5, 3.0, -4, 2, -4.0, -4, 0.5)"},
                 {"[1e-5, 0.0001, 1e16, 0.1 + 0.2, 100000.0, -0.0, .5]",
                  "[1e-05, 0.0001, 1e+16, 0.30000000000000004, 100000.0, -0.0, 0.5]"},
                 {"1 &lt; 2 &lt;= 2 != 3, 3 > 2 > 2, not 1 == 2, 0 or 'a', 1 and [], 0 and 1 / 0",
                  "(True, False, True, 'a', [], 0)"},
                 {"'b' in 'abc', 2 not in [1, 2], 'k' in dict(k=1), None is None, 1 is not None",
                  "(True, False, True, True, True)"},
                 {"'abcde'[1:-1], 'abcde'[::-2], [1, 2, 3][-2:], [1, 2, 3][5:], (1,), 'ab'[-1]",
                  "('bcd', 'eca', [2, 3], [], (1,), 'b')"},
                 {"'x' if 0 else 'y' if 1 else 'z'", "y"},
                 {"round(2.5), round(3.5), round(2.675, 2), int('12'), int(-2.7), float('3'), abs(-2), floor(-0.5)",
                  "(2, 4, 2.67, 12, -2, 3.0, 2, -1)"},
                 {"math.degrees(atan2(1, 1)), radians(180) == pi, sqrt(16), min(3, 1), max([1, 2.5]), len('abc')",
                  "(45.0, True, 4.0, 1, 2.5, 3)"},
                 {"' a b '.split(), 'a,b'.split(','), '-'.join(['a', 'b']), 'aba'.replace('a', 'xx'), '.a.'.strip('.')",
                  "(['a', 'b'], ['a', 'b'], 'a-b', 'xxbxx', 'a')"},
                 {"[a * b for a, b in zip(range(1, 4), [4, 5, 6]) if a != 2], list(map(float, '1 2'.split()))",
                  "([4, 18], [1.0, 2.0])"},
                 {"dict([('a', 1)], b=[2]), dict(a=1).get('b', 5), list(dict(a=1).items()), [1, 2].pop(0)",
                  "({'a': 1, 'b': [2]}, 5, [('a', 1)], 1)"},
                 {"'%s_%03d %.2f%%' % ('a', 7, 1.005), 'ab' * 2, [0] * 2 + [1], python.isinstance(1.0, (int, float))",
                  "('a_007 1.00%', 'abab', [0, 0, 1], True)"}}) {
            QCOMPARE(linksOf("<link name=\"${" + expression + "}\"/>"), answer);
        }
    }

    void theSampleTakesItsArguments() {
        QCOMPARE(resultOf(samplePath("cart.xacro"), {{"wheels", "3"}}), "body|left_wheel03|left_wheel02|left_wheel01");
        const Scene cart = projectAt(samplePath("cart.xacro")).scene;
        COMPARE_NEAR(placeOf(cart, "left_wheel02") * Vec3(0, 1, 0), Vec3(0.8, 0.5, 1), 1e-12);
    }

    void propertiesHaveScopesAndAreLazy() {
        QCOMPARE(linksOf(R"xml(<xacro:property name="a" value="${b}"/><xacro:property name="b" value="1"/>
            <xacro:property name="b" default="9"/><xacro:property name="c" value="'007'"/>
            <xacro:macro name="inner"><xacro:property name="up" value="u" scope="parent"/>
              <xacro:property name="top" value="t" scope="global"/><xacro:property name="b" value="2"/></xacro:macro>
            <xacro:macro name="outer" params="b:=^ **more"><xacro:inner/><link name="${up}${b}"/>
              <xacro:insert_block name="more"/></xacro:macro>
            <xacro:outer><any><link name="${a + 1}"/></any></xacro:outer><link name="$${a}$"/>
            <xacro:property name="b" value="${b + 4}" lazy_eval="false"/>
            <xacro:unless value="false"><xacro:element xacro:name="link"><xacro:attribute name="name" value="${top}${b}"/>
            </xacro:element></xacro:unless>)xml"),
                 "u1|2|${a}$|t5");
    }

    void packagesIncludesAndYamlAreFoundWithNoRos() {
        put("src/maker/arm-main/package.xml", "<package><name>arm</name></package>");
        put("src/other/parts/package.xml", "<package><name>gears</name></package>");
        put("src/other/parts/sizes.yaml", "base: &base {turn: !degrees 90, on_top: yes}\nown:\n  <<: *base\n"
                                          "  reach: !millimeters 250\n  name: '12'\n  list: [1, 2.0, ~]\n");
        put("src/other/parts/gear.xacro",
            robotOf(R"xml(<xacro:property name="y" value="${xacro.load_yaml('sizes.yaml')}" lazy_eval="false"/>
            <xacro:macro name="make" params="n"><link name="${n} ${y.own['turn'] * 2 == pi} ${y.own.reach}"/></xacro:macro>)xml"));
        const QString top = put("src/maker/arm-main/urdf/a.urdf", robotOf(R"xml(
            <xacro:include filename="$(find gears)/gear.xacro" ns="g"/><xacro:include filename="none.xacro" optional="true"/>
            <xacro:call macro="g.make" n="$(optenv ORRERY_UNSET two words)"/><link name="${g.y.own.list}${g.y.own.name * 2}"/>
            <gazebo><plugin>$(find absent)/a.yaml</plugin></gazebo>)xml"));
        QCOMPARE(resultOf(top), "two words True 0.25|[1, 2.0, None]1212");
        QCOMPARE(loadProject(top).includedFiles.size(), 2);
        VERIFY_CONTAINS(linksOf(R"(<xacro:include filename="$(find absent)/a.xacro"/>)"),
                        "package \"absent\" was not found");
    }

    void anErrorNamesTheFileTheLineAndTheMacros() {
        put("inner.xacro", robotOf("\n<xacro:macro name=\"leg\">\n<link name=\"${knee}\"/></xacro:macro>\n"
                                   "<xacro:macro name=\"legs\"><xacro:leg/></xacro:macro>"));
        QCOMPARE(linksOf("<xacro:include filename=\"inner.xacro\"/>\n\n<xacro:legs/>"),
                 "a.xacro:3: error: the name \"knee\" is not defined\n  in the expression knee\n  at inner.xacro:3\n"
                 "  in the macro \"leg\", called at inner.xacro:4\n  in the macro \"legs\", called at a.xacro:3");
        put("twice.xacro", robotOf("\n<link name=\"a\"/>"));
        VERIFY_CONTAINS(linksOf(R"(<link name="a"/><xacro:include filename="twice.xacro"/>)"),
                        "twice.xacro:2: the link \"a\" is defined twice");
        QCOMPARE(
            resultOf(
                put("a.xacro",
                    robotOf(R"xml(<xacro:arg name="a" default="$(env ORRERY_UNSET)"/><link name="$(arg a)"/>)xml")),
                {{"a", "given"}}),
            "given");
        VERIFY_CONTAINS(linksOf(R"xml(<link name="$(arg side)"/>)xml"), "--arg side=VALUE");
    }

    void anExpressionCanOnlyCompute() {
        for (const char* expression :
             {"open('a')", "__import__('os')", "''.__class__()", "eval('1')", "'a_b_c'.split('_', 1)",
              "sorted([1], reverse=True)", "'%x' % 1", "(lambda: 1)()"}) {
            VERIFY_CONTAINS(linksOf("<link name=\"${" + QByteArray(expression) + "}\"/>"), "error:");
        }
    }

    void whatHasNoEndIsRefused() {
        put("self.xacro", robotOf(R"(<xacro:include filename="self.xacro"/>)"));
        put("laughs.yaml", [] {
            QByteArray text = "a0: &a0 [1]\n";
            for (int level = 1; level < 40; ++level) {
                text += QStringLiteral("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
            }
            return text;
        }());
        const QByteArray twice =
            R"(<xacro:macro name="m" params="n s"><xacro:if value="${n}">BODY</xacro:if></xacro:macro>
                                    <xacro:m n="60" s="ab"/>)";
        for (const QByteArray& body : std::initializer_list<QByteArray>{
                 R"(<xacro:macro name="m"><xacro:m/></xacro:macro><xacro:m/>)",
                 R"(<xacro:include filename="self.xacro"/>)",
                 QByteArray(twice).replace("BODY", R"(<a/><xacro:m n="${n-1}" s=""/><xacro:m n="${n-1}" s=""/>)"),
                 QByteArray(twice).replace("BODY", R"(<xacro:m n="${n-1}" s="${s}${s}"/>)"),
                 R"(<a b="${'a' * 10 ** 12}"/>)", R"(<a b="${'a' * 500000 in 'a' * 1000000}"/>)",
                 R"(<a b="${[0 for a in range(9999) for b in range(9999) if 0]}"/>)",
                 R"xml(<a b="${load_yaml('laughs.yaml')}"/>)xml",
                 R"xml(<xacro:property name="p" value="${[]}"/><a b="${p.append(p)}${p}"/>)xml"}) {
            VERIFY_CONTAINS(linksOf(body), "endless");
        }
        VERIFY_CONTAINS(linksOf(R"(<xacro:property name="a" value="${a}"/><link name="${a}"/>)"), "defined by itself");
    }
};

} // namespace orrery

ORRERY_TEST(core_xacro_test, QCoreApplication, XacroTest)
#include "xacro_test.moc"
