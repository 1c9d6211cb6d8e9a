const grammar = `a an the teh my our your we us i me you u people this '?s '(?:d|ll|m|re|ve) im is are r was were be been am do does did has
  have had having can could would should may_(?:i|we) of for in on at by per from with w/ within inside during over(?:_the_course_of)? across among amongst
  between about into (?<=(?:split|break|broken?)_(?:it|that|this)_)out along(?=_with) as and & \\+ or nor plus but so to through thru until till up_to via wise if whether what whats wat which who
  whos whose how hows thats any anything some each every both(?=\\s(?!together|combined|of_them|please)) itself which_ones? [-–~〜] の は を が に で と も か な て し た ね よ へ や だ る い お ご って です でした でしょう だった
  い?ます い?ました ある あり あっ いる いま なっ なり する され した して でき ないか ないですか について における に関して に関する ついて んです んだ けど けれども? として ところ もの こと だと なら っけ ましょう なる あたり 当たり から
  まで にかけて どう どんな どの どれ どのよう どの[くぐ]らい どれ[くぐ]らい どれだけ いくら いかが 何 なに 何か 誰 だれ 方 ほう および 及び または うち`;

const courtesy = `please pls plz kindly just only now then ok okay well really actually maybe perhaps sorry excuse_me no(?=,) great nice
  perfect cool good(?=[,.!]) alright right(?=[,.!]) hmm+ um+ yes yeah sure oh btw fyi asap i_meant? (?:would|do)_you_mind
  if_(?:you_(?:can|could|would|don't_mind)|possible) (?:is_it|would_it_be)_possible_to
  when_you_(?:get|have)_a_(?:chance|moment|minute|sec(?:ond)?) (?:be_)?able_to in_advance (?:very|so)_much a_lot
  (?:that|it)(?:'d|_would)_be_(?:great|helpful|nice|good) appreciate(?:d|_it)? (?:one_more|another|quick|new)_(?:thing|question) like love
  want(?:s|ed)? wanna need(?:s|ed)? (?:boss|ceo|cfo)(?=_(?:wants|needs|asked|is_asking)) ask(?:ed|ing)(?=_(?:for|about))
  i'?m_presenting(?:_tomorrow|_today)? honestly basically guys team(?=,) mate yo lol ugh ah wait(?=,) anyway sooo? question(?=[:,]) tia ty hop(?:e|ing) trying wonder(?:ing)? curious interested remind go_ahead
  (?:a|an|some)_(?:(?:quick|rough|better)_)?(?:sense|idea|feel) help_(?:me|us) (?:walk|take|run)_(?:me|us)_through
  for_(?:(?:the|my|our|an?|tomorrow's|today's)_)(?:(?:board|team|staff|exec|sales|weekly|monday)_)?(?:meeting|presentation|deck|slides?|boss|board|call)
  ください 下さい くれ くれる もらえ いただけ 頂け いただき 頂き ほしい 欲しい たい お?願い(?:します|いたします)? ちょうだい お疲れ(?:様|さま) おつかれさま すみません すいません ごめん 申し訳ありませんが そうですか なるほど 了解 わかりました 結局 やっぱり 一応 念のため 改めて いったん 一旦 大体 だいたい 具体的 実際 恐れ入りますが 恐縮ですが お手数(?:ですが|をおかけしますが)
  お忙しいところ お世話になって(?:おり|い)ます よろしく 宜しく 幸いです 助かります 可能 できれば えっと ええと あの ちなみに とりあえず まず ところで ちょっと 少し ざっくり ざっと 簡単 至急
  (?:会議|資料|報告|プレゼン)(?:用|のため|で使う)(?:ので)? 思い ませんか さん`;

const requests = `show(?:s|ing)? display gives? giving var(?:y|ies) gimme gets? getting got tell(?:ing)? see saw seen view look(?:s|ed|ing)?
  let lets list (?<!by_)name find find_out check(?:ing)? plot draw chart graph visuali[sz](?:e|ation) report data analy[sz](?:e|is) identify spot
  flag highlight open (?:pull|bring)(?:ing)?(?:_up)? know understand explain describe review provide send fetch run calculate create
  generate(?=_an?_) build prep(?:are|aring|ping)? put(?:_together)? take (?:switch|change|turn)(?:_(?:it|that|this))?_(?:to|into)
  make(?=_(?:an?|me|it|that|this)\\b) use[ds]? using go gone done c[oa]m(?:es?|ing) (?:dig|dive|zoom)_in(?:to)? focus keep filter(?:ed)?
  limit(?:ed)? restrict narrow(?:_(?:it_|that_)?down)? group(?:ed)? placed? received? paid pay shipped (?<=(?:orders|we)_)ship(?!_da) (?:end|ended|wind|wound)_up landed handl(?:e|es|ed|ing) process(?:ed)? clos(?:e|ed)(?=_(?:the_most|in|last)) finish(?:ed)? deliver(?:ed)? stand(?=\\W*$|_(?:on|for|at))
  shap(?:e|ing)_up turn(?:ed)?_out work(?:ed)?_out figure_out looks?_at grab throw_up print compute present (?:ring|rang|rung)_up
  act(?:s|ing) behav(?:es?|ed|ing) hit(?!_\\d) achieved? booked recorded (?<=(?:est|worst)_)first 表示 見せ みせ 見 み 見れ 教え おしえ 知り 出し 出 示し 確認 調べ 分析 作成 作っ 描い 可視化 一覧 詳しく 様子 探し 開い 説明 集計 計算 報告
  変え 変更 切り替え 絞っ 絞り込[んみ]で? 限定 把握 チェック リスト 化 形式 使われ 入っ 記録 上げ
  並んで いく いって いき 行っ 取れ 取っ 使っ 払っ 支払[っわ]れ? 知る 見る 見られ 抽出 算出 出力 挙げ あげ 載せ 付け つけ`;

const generalities = `quick(?:ly)? brief(?:ly)? short(?=\\s) simple full whole entire complete overall
  exact(?:ly)? roughly approximately generally usually(?=_(?:buy|order)) in_general still how_(?:big|large|well|high|bad(?:ly)?|good|strong|busy) (?<=what_)(?:kind|sort)_of(?=_(?:disc|marg|prof|grow|numb|rev|sales)) at_this_(?:point|stage)
  actual distinct unique (?<=(?:margin|profit|sales|revenue)_)(?:side|front|picture) (?<=先[月週]の)同じ?(?:時期|期間)(?=[とに]比|より) 多く 時点 any_other
  (?:full|whole|entire|calendar)_(?:year|month|quarter) how_(?:much|far) so_far to_date detailed info(?:rmation)? stats statistics status
  update market company chain period terms dollars amount value worth located based format level individual different various alone
  (?:in|at)_(?:our|the|my)_stores グラフ チャート データ レポート 別 ごと 毎 各 全体 期間 中 内 分 的 感じ だけ のみ 年間 通年 私 我々 当社 弊社 自社 よく 逆に ついでに に入って(?:から)?
  結果 情報 状態 具合 動き 今のところ それぞれ ベース 単位 経由 向け 額 払い`;

/** Words that change nothing about what is asked. */
export const connectives = [grammar, courtesy, requests, generalities].join(' ');
