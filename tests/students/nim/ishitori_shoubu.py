print("石取りゲーム（最後の石を取ったら負け）")
while True:
    ishi = int(input("石の数は？"))
    if ishi <= 0:
        print("正の数を入力してください。")
        continue
    while ishi > 0:
        x = int(input("何個取りますか（1か2）？"))
        if x not in (1, 2) or x > ishi:
            print("その数は取れません。")
            continue
        ishi -= x
        print(f"残り{ishi}個です。")
        if ishi == 0:
            print("コンピュータの勝ち！")
            break
        c = 2 if ishi % 3 == 0 else 1
        ishi -= c
        print(f"コンピュータは{c}個取りました。残り{ishi}個です。")
        if ishi == 0:
            print("あなたの勝ち！")
    if input("もう一度？(y/n)").lower() not in ["y", "yes"]:
        break
print("おしまい")
