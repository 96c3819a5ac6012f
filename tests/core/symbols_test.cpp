#include "core/explain/symbols.h"
#include "core/text/numbers.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class SymbolsTest : public QObject {
    Q_OBJECT

    /// Reads an entry as it is written, such as "5 cos a sin b - x / s".
    static double valueOf(const QString& entry, const SymbolicProduct& product) {
        const auto named = [&](const QString& word) {
            const auto symbol = std::ranges::find(product.symbols, word, &SymbolicProduct::Symbol::name);
            return symbol != product.symbols.end() ? symbol->value : parseNumber(word).value();
        };
        QStringList words = (entry.startsWith(u'-') ? "- " + entry.mid(1) : "+ " + entry).split(u' ');
        double sum = 0;
        double summand = 0;
        while (!words.isEmpty()) {
            const QString word = words.takeFirst();
            if (word == u"+" || word == u"-") {
                sum += std::exchange(summand, word == u"+" ? 1 : -1);
            } else if (word == u"cos" || word == u"sin") {
                summand *= (word == u"cos" ? reference::cosd : reference::sind)(named(words.takeFirst()));
            } else {
                summand *= word == u"/" ? 1 / named(words.takeFirst()) : named(word);
            }
        }
        return sum + summand;
    }

    static glm::dmat4 numbersOf(const SymbolMatrix& matrix, const SymbolicProduct& product) {
        const MatrixText text = textOf(matrix, exactText);
        glm::dmat4 numbers;
        for (int cell = 0; cell < 16; ++cell) {
            numbers[cell % 4][cell / 4] = valueOf(text[cell / 4][cell % 4], product);
        }
        return numbers;
    }

private slots:
    void yawPitchAndRollAreTheTextbooksMatrix() {
        const Scene scene = projectAt(examplePath("yaw-pitch-roll")).scene;
        const SymbolicProduct product = explainInSymbols(scene, Evaluator(scene), 7, worldId, {}).value();
        QCOMPARE(product.line(), "Rz(a) * Ry(b) * Rx(c)");
        using Row = std::array<QString, 4>;
        QVERIFY(textOf(product.factors[0].matrix, exactText)[0] == (Row{"cos a", "-sin a", "0", "0"}));
        const MatrixText text = textOf(product.matrix.value(), exactText);
        QCOMPARE(text[0][1], "cos a sin b sin c - sin a cos c");
        QVERIFY(text[2] == (Row{"-sin b", "cos b sin c", "cos b cos c", "0"}));
    }

    void givenNumbersTheyEqualTheNumericMatrices() {
        std::mt19937 random(23);
        int multipliedOut = 0;
        for (int round = 0; round < 30; ++round) {
            const nlohmann::json file =
                round % 2 == 0 ? reference::randomFile(random, 8) : reference::randomFileOfEveryKind(random, 8);
            const Scene scene = projectFrom(reference::bytesOf(file)).scene;
            const Evaluator evaluator(scene);
            for (int node = 1; node <= 8; ++node) {
                const int frame = node % 2 == 0 ? 0 : static_cast<int>(random() % 9);
                const SymbolicProduct product =
                    explainInSymbols(scene, evaluator, node, frame, Moment::atTick(42, 60)).value();
                const glm::dmat4 expected =
                    glm::inverse(reference::world(file, frame, 0.7)) * reference::world(file, node, 0.7);
                glm::dmat4 ofFactors(1);
                for (const SymbolicProduct::Part& factor : product.factors) {
                    ofFactors *= numbersOf(factor.matrix, product);
                }
                COMPARE_NEAR(ofFactors, expected, 1e-7);
                if (product.matrix && !product.symbols.empty()) {
                    COMPARE_NEAR(numbersOf(*product.matrix, product), expected, 1e-7);
                    ++multipliedOut;
                }
            }
        }
        QVERIFY2(multipliedOut >= 10, qPrintable(QString::number(multipliedOut)));
    }
};

} // namespace orrery

ORRERY_TEST(core_symbols_test, QCoreApplication, SymbolsTest)
#include "symbols_test.moc"
