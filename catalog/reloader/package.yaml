apiVersion: addonctl.dev/v1
kind: Package
name: reloader
description: Restarts workloads when their ConfigMaps or Secrets change
detect:
  images: [ghcr.io/stakater/reloader]
  charts: [reloader]
checked: "2026-08-22"
upstream:
  helm: {repo: https://stakater.github.io/stakater-charts, chart: reloader}
  versions: ">=0.0.118"
common:
  kubernetes: ">=1.19"
  evidence: {kind: minimum, url: "https://github.com/stakater/Reloader/blob/v1.4.0/README.md"}
  manifests: {helm: {repo: https://stakater.github.io/stakater-charts, chart: reloader}}
series:
  - version: "0.0"
    kubernetes: ">=1.9"
    evidence: {kind: minimum, url: "https://github.com/stakater/Reloader/blob/v0.0.118/README.md"}
    releases:
      - {version: 0.0.118, chartVersion: v0.0.118, digest: d05ce553faeef44ba536b75bc8dc41b6a3e19e682c198e1d10bf7001d5a1b8a7}
      - {version: 0.0.119, chartVersion: v0.0.119, digest: 8bf970f338defee4d42c0e2df508d08b885e2692d38f481cb3c967be1e05fd45}
      - {version: 0.0.120, chartVersion: v0.0.120, digest: c374f5ebcc905dc6ec9c52ed6ed4b0c2a567ad2fe5f5f05bc0af9518308740da}
      - {version: 0.0.121, chartVersion: v0.0.121, digest: 1ecb43d6bf1948624613b7d9457a4b531af15aa5cd9f63ca5086d8b57d360413}
      - {version: 0.0.122, chartVersion: v0.0.122, digest: faa582a41b3c0f3d40b4cd50f5302ec3092b7bb082cef3c1fe4c05dc4bab0d99}
      - {version: 0.0.123, chartVersion: v0.0.123, digest: 9221071b3f564783d1c4331b86bfb26c02d47caec1a32526635ffe669b50e888}
      - {version: 0.0.124, chartVersion: v0.0.124, digest: 1dfc589386dc9767aaeb5d6d58e1abc08a499915c3c9fa3af0fda390eacc4719}
      - {version: 0.0.125, chartVersion: v0.0.125, digest: 4d5d0ce6012e9cd516f04187e107d3c1be7e928b8b4ebd00aae1710ebf756149}
      - {version: 0.0.126, chartVersion: v0.0.126, digest: e756f8e0899cd247b42a17b4b254e2c6222904c4b3a5347a0b75405409afd612}
      - {version: 0.0.127, chartVersion: v0.0.127, digest: 383b90d536ac81112167fbc1e8924dee8960d73f37f679a5f9d3f10a2f32d8f0}
      - {version: 0.0.128, chartVersion: v0.0.128, digest: 7e3aee458fe6d45486d69a5139a8ff7ba2bf442bb45b9299f2a149dd2708a4ab}
      - {version: 0.0.129, chartVersion: v0.0.129, digest: c76523976b80f3ee03893f4a18398c1445f02a6c3288f330621ce1c771daf4ae}
  - version: "1.0"
    releases:
      - {version: 1.0.1, chartVersion: v1.0.1, digest: d8b606bbf02e423a6fe226adf6d7bddc612535b06c0f17a5aeda58e110acb9a9}
      - {version: 1.0.2, chartVersion: v1.0.2, digest: 85287228df55a74d536adf9071df3ec382cdcb60013f5384158b9632b3b4c904}
      - {version: 1.0.3, chartVersion: v1.0.3, digest: 12e79b0106b7de83326e679a0321e271eee60f2a0897eea0ef9c2bad17b1b50c}
      - {version: 1.0.4, chartVersion: v1.0.4, digest: 485124d5949c05a31a3680cae9298de8eafcd3792ae6ac182a7a2761bcfe1750}
      - {version: 1.0.5, chartVersion: v1.0.5, digest: 9a9a7a402c7c11cc148bc96c156678ade51c4052f8b41bd5b5cc8db41eeeff42}
      - {version: 1.0.6, chartVersion: v1.0.6, digest: e673771f15cd94ec92eb8365a2d7d31bd4fa2068355bee8f6e88dee552913e62}
      - {version: 1.0.7, chartVersion: v1.0.7, digest: b04086fbf1db0b202cdf52f8ce61fa36d33b265cfefef5b3aa50f6480612b887}
      - {version: 1.0.8, chartVersion: v1.0.8, digest: 37d12c89d4bf6e728303132a40bbafba26c46c0a631ec2a4a0981f244a1ec155}
      - {version: 1.0.9, chartVersion: v1.0.9, digest: 8830dd4c2d8fb7b5121b33977708db13e5283dd5c29e827016a1df3b5ab001a9}
      - {version: 1.0.10, chartVersion: v1.0.10, digest: addfed25259d8a35baee27b0004b73d3d25f880a5b61d82b41290ed1a94c8c5a}
      - {version: 1.0.11, chartVersion: v1.0.11, digest: 735d67b24c422e35d2411330d2b3ab6905d340d6050f15c95088993c32d5aea2}
      - {version: 1.0.12, chartVersion: v1.0.12, digest: a92e81ac9fa1b40a71a7fb3bdcc6fb200594f1b4d98a72e6a2a1bb858ce4d83e}
      - {version: 1.0.13, chartVersion: v1.0.13, digest: 3edfe6f71930d1d658397117dc1d0e0d641d6d8619ae9d8620b3873c7265491f}
      - {version: 1.0.14, chartVersion: v1.0.14, digest: fb552b0b1f34c125447b4b4bbcbc494504ddd8726385bc9c9cb116580088c957}
      - {version: 1.0.15, chartVersion: v1.0.15, digest: b287e09409938d73d29f25bbbc3c4957c3b764cf33b56a0e9e440966d4e3fcd5}
      - {version: 1.0.16, chartVersion: v1.0.16, digest: bd87f96900eb278aac5636d47f3bbf5d29797ef77f5a287befc0ecf51712d53c}
      - {version: 1.0.17, chartVersion: v1.0.17, digest: ac341ba7199b165073ceedad6a504b4b975c4936e46bd10db48f5da707abc8e9}
      - {version: 1.0.18, chartVersion: v1.0.18, digest: e5b07c1fb02c57b401bfb39819d1a0bd4b504cb90339968b691186e02c12dc99}
      - {version: 1.0.19, chartVersion: v1.0.19, digest: e720c2fbe8889476ade80749c90cdbea87d63582a4a657fd08f1df9f8b9cac96}
      - {version: 1.0.20, chartVersion: v1.0.20, digest: f01188b8132e7503d4a242b3540265cf6328b2b11436f8c5ba2fa39034891d87}
      - {version: 1.0.21, chartVersion: v1.0.21, digest: 651cb9c4fcb03a846eab08d6bbf19549af4663489a3d40ba18913c2349b4558f}
      - {version: 1.0.22, chartVersion: v1.0.22, digest: f32d56adb84721e613c2cc289a98207d1852522fe60628cb28a9b21361587524}
      - {version: 1.0.23, chartVersion: v1.0.23, digest: e86c4f6b72f608d05c548b71a0bf19b37eb182589556c5f0e00f3252ab2455f8}
      - {version: 1.0.24, chartVersion: v1.0.24, digest: e6c2afe2f495785cfcf4e7151b911a0fc6e833892e7809c455c70e074ced78d5}
      - {version: 1.0.25, chartVersion: v1.0.25, digest: 127991aa3ded8ad5d4d825aa90536f4e503c5e95c448bed930b09cb73455ddf6}
      - {version: 1.0.26, chartVersion: v1.0.26, digest: 538e43264cc75c82eebc2f0a6e5edb57d9ef15448c4811340c303ea5680e1f76}
      - {version: 1.0.27, chartVersion: 1.0.27, digest: 4a01f19adb81cc36ee6e9b77422dee874429e785471300914ccf6b637e1c99fe}
      - {version: 1.0.28, chartVersion: 1.0.28, digest: 29e08b87e58d8454443822d1240815f1d64f01aea790ed072653439511393d81}
      - {version: 1.0.29, chartVersion: 1.0.29, digest: f2453fc5101bfb75dee6ce6f62df054f38f7a71d84547bd4226ecf84f3f057cb}
      - {version: 1.0.30, chartVersion: 1.0.30, digest: 5a35b8c318e680808698223f7f56b013979e632b11a7cbafea7cdea75119c741}
      - {version: 1.0.31, chartVersion: 1.0.31, digest: 5030e5a35845369bdc2618356bda324514529f75d5f5dbd71ff946eb72f65b50}
      - {version: 1.0.32, chartVersion: 1.0.32, digest: 80b144ae7b4920cd4fa7db11b1b08df7da8717b37a96f5dd5b4aa596e0f4dcdd}
      - {version: 1.0.33, chartVersion: 1.0.33, digest: 690094ae2de9d2921e86a702b451db4e370ba05a058d5a52c9a287e7358b7463}
      - {version: 1.0.34, chartVersion: 1.0.34, digest: 28532a8c9808d7932eb565a9338d91c1244755e806783d892445f4929c539962}
      - {version: 1.0.35, chartVersion: 1.0.35, digest: b477bdb413033e31673d2fe228642c6c7dcb8e676eec4a6e808e4db75fcf41c2}
      - {version: 1.0.36, chartVersion: 1.0.36, digest: d1ebad8932e6fe278b9bc67280558e11c0d92bad23add35f9fa3084daf464003}
      - {version: 1.0.37, chartVersion: 1.0.37, digest: 94b2480f4777c461165263931c8c45cc9a0a504148539e9f2cd1530f3d845f76}
      - {version: 1.0.38, chartVersion: 1.0.38, digest: 5196fce227a6278f99122e3324edf0a927552eb2e643fc701ca3e93822f36574}
      - {version: 1.0.39, chartVersion: 1.0.39, digest: eb60d6e8e5f29140f79f734361117380918b78851b45b9990047317d1023a236}
      - {version: 1.0.40, chartVersion: 1.0.40, digest: e354ced37f7f4e2d7d98fe8f4f42025a284dca8a99dab5f1169dca7c250867f2}
      - {version: 1.0.41, chartVersion: 1.0.41, digest: 34eb8adcd840838b2f616903d54379e1df456bded757a1caf81e0752521d21e4}
      - {version: 1.0.42, chartVersion: 1.0.42, digest: 9b1d0835797d628f8bfbc17acd63aadaa8b64938ea6ef51c186e6208f355f396}
      - {version: 1.0.43, chartVersion: 1.0.43, digest: 9313d37a2d36b7f7b65869d2f01df18c4e7048a97575fcf21f2990b482dcf8a5}
      - {version: 1.0.44, chartVersion: 1.0.44, digest: d60b77bd06bcb314e3bf706b4d12c83aa87129f0db3084cebb688b2ee4d48d8f}
      - {version: 1.0.45, chartVersion: 1.0.45, digest: 8ce821fc33494b6fd68d7e23d7c6a8634ac067f181b6aba5d8d4d390a011e4ef}
      - {version: 1.0.46, chartVersion: 1.0.46, digest: 2b92a3899a9a98856e7f16aaa321c511f5285c785b30ec026ed722b565cdbe5f}
      - {version: 1.0.47, chartVersion: 1.0.47, digest: 09f76632be17f56cd94a2beb8effd94d1170ee036c43cbec67ad76a8abb8d442}
      - {version: 1.0.48, chartVersion: 1.0.48, digest: 9f25e8fbbc49ff9f00bfdcc4b3d27a69e3a05376b044dbc91723ded5466bd73e}
      - {version: 1.0.49, chartVersion: 1.0.49, digest: 4dd8a847756c7a81ecd708cf891644393be5584bf222ca30cc5ab62fba09fb30}
      - {version: 1.0.50, chartVersion: 1.0.50, digest: 1956b1a8272ee0550ac6786c8b9e7997250d99ac2cce5d0293e12548a3627a15}
      - {version: 1.0.51, chartVersion: 1.0.51, digest: d83214a94b975583715dd51bb38e9a28a320dd2ba96b112d4f162cbfdd3e9bbd}
      - {version: 1.0.52, chartVersion: 1.0.52, digest: 009b71e4e33327baf26df7b87b615296927133a1b659b7eb89f5e0fb83490697}
      - {version: 1.0.53, chartVersion: 1.0.53, digest: f9bb5b10c4c10b01af91bb90c1be648a556cf4676fc0846fc91ac13613ed204e}
      - {version: 1.0.54, chartVersion: 1.0.54, digest: b4c855c1d160759aa2fa76d5bf41bc67b8ad918430e6301bc5ce9ea4d7715959}
      - {version: 1.0.55, chartVersion: 1.0.55, digest: ef12d43502a2342f202e1caa9df1f7d06bfdf291b8f536a3da869cf3aaa1364e}
      - {version: 1.0.56, chartVersion: 1.0.56, digest: 529e3e3659819bc8538c41f7194048db53ef468f39dd97e241430a5e46c23869}
      - {version: 1.0.57, chartVersion: 1.0.57, digest: 84e58f3809efa142ac33ca17a46d779dfcc2025d4bdd287f9c1863fa0ce56db9}
      - {version: 1.0.58, chartVersion: 1.0.58, digest: c3e1b36e4841d00b39466fbbeaa9b57cbdd63c94e4ded94900fa401a289744ee}
      - {version: 1.0.59, chartVersion: 1.0.59, digest: 78e6d09fd3501ec0ca992a51554f932b737478aefc7e4a4a85baecee7295be26}
      - {version: 1.0.60, chartVersion: 1.0.60, digest: 807a0cda99c1ff01dac28e9519e237281de7e0bb143ff64d40043b8a9fd5869f}
      - {version: 1.0.61, chartVersion: 1.0.61, digest: 8ce9c7e82c7a1a1deb80e105fad5e8e9263d90801e515c9e5da75833334541a9}
      - {version: 1.0.62, chartVersion: 1.0.62, digest: 9638a395919ec051619bd32eee25ec12de315a10eae309438ecbf34d12b938b5}
      - {version: 1.0.63, chartVersion: 1.0.63, digest: d5a5a096199ac01c8d02d8a8c44848d1e33335e4b6e347d81473cb4eebd4d1cd}
      - {version: 1.0.64, chartVersion: 1.0.64, digest: 3ca917d1206682144fd24b3d377ba99e56a8719c1078e68f872357593b0c7885}
      - {version: 1.0.65, chartVersion: 1.0.65, digest: 0b5d548c8198ec7e06db530a9648c03e3db0b568310a8713b54a443bb53d2373}
      - {version: 1.0.66, chartVersion: 1.0.66, digest: 4d3b52ce9b025c507e5b260f36baf4cfb4ea2d260c2f52b6cdd56a5341d7e38f}
      - {version: 1.0.67, chartVersion: 1.0.67, digest: 64b1afa309735bd3fd8995e147d878cf2fa89c1313deebea9fcef9e2ba4bc5f2}
      - {version: 1.0.68, chartVersion: 1.0.68, digest: 7454bcfc41a86e03129be5b4dd3b297bf102aa0680cd63edfe0ea93e33752506}
      - {version: 1.0.69, chartVersion: 1.0.69, digest: 0e3943a1bcb83ffc0241ee612f9c260d5c6672a7753ce1e3f6d0850b08515d84}
      - {version: 1.0.70, chartVersion: 1.0.70, digest: 77d57936c0c7d9c7aa227fe2f6e1d306de5fdfa6c5dc61a9e73da9231f8fb3c2}
      - {version: 1.0.71, chartVersion: 1.0.71, digest: 9ab37afd3d5b9aba31334d8773572f01ef8521764bc19cc4ca09ce83be67fa0d}
      - {version: 1.0.72, chartVersion: 1.0.72, digest: 0aa4c3130b39c9b1db151b8e20e572019a81ae9ee8b920d45e372505f95b4e7b}
      - {version: 1.0.73, chartVersion: 1.0.73, digest: 932673ee11c2c293507dbd03e19254930fc883ae1d92bd03e321709e8836390c}
      - {version: 1.0.74, chartVersion: 1.0.74, digest: 8a4c0c723700b90ac67c699a3dd65ac46174face85cb4f67bf07376f089b8de9}
      - {version: 1.0.75, chartVersion: 1.0.75, digest: b58852049c840fb5f5e19f46781d3a957dc634c2726dc47294a26791416f4470}
      - {version: 1.0.76, chartVersion: 1.0.76, digest: e392213a4c8dd49bbea9aa15dc0f2101af244fd7df242f008b1600d68e7cc575}
      - {version: 1.0.77, chartVersion: 1.0.77, digest: 1e75fe1a2aa76305223d998546df311906883cd8ffd78b966fd67b6fd46b959d}
      - {version: 1.0.78, chartVersion: 1.0.78, digest: d324f0dbf44047466fab257cc225582eaf5af75533114175dcdd8fcdb2c61a40}
      - {version: 1.0.79, chartVersion: 1.0.79, digest: 49eb29e901d19887a4fa8d9b6223cd9c5bdd849687a54993e31837aec00d5a57}
      - {version: 1.0.80, chartVersion: 1.0.80, digest: 7d39b64e5003e996432e0f515187d96d5058a7450139796267e65aca6139fb2f}
      - {version: 1.0.81, chartVersion: 1.0.81, digest: 21461f40bf1859003103c6d2aa9d85150f2ef3969d244a005d15d6b0561b65e8}
      - {version: 1.0.82, chartVersion: 1.0.82, digest: 76094769d1b19a7b149d27b806c92e8411065a663875e126bf90853ac94cfc48}
      - {version: 1.0.83, chartVersion: 1.0.83, digest: eac6af1f2f8e794695ae7080570f97fef9cc44d4b7729237d7c9a19e9384f422}
      - {version: 1.0.84, chartVersion: 1.0.84, digest: a55a5602f0e099cdc96e1ee58ae409f6aa4e7a47e35bca06e1dbfcd98db7e302}
      - {version: 1.0.85, chartVersion: 1.0.85, digest: 7a15bcfda377b455a257169ac3f7a2c7e93644abb98747eaa5adf48a8bf67053}
      - {version: 1.0.86, chartVersion: v1.0.86, digest: 3aa72eede9392cd641c0e1d2dbc27604f7f716ef2a8c5d64412dfb474926fcff}
      - {version: 1.0.88, chartVersion: 1.0.88, digest: 2baf0ed9d04054286da1ba4d33b8421152efb8549294bdfec8292f0210038555}
      - {version: 1.0.89, chartVersion: v1.0.89, digest: c1e78419d1c36ff4f0ac69221292900339f0265af1fecdea751d29483274a95f}
      - {version: 1.0.91, chartVersion: 1.0.91, digest: 19a494bab74542dd2783ada8e578818a7e3dda0035650a97752f8cc1c1b94f72}
      - {version: 1.0.93, chartVersion: 1.0.93, digest: e84360de27d7ed6ae6505038ac28508bfb24d9e02bd7d9cc50346bfe26a41a01}
      - {version: 1.0.95, chartVersion: 1.0.95, digest: d5255dbd981a9c70274808ff53a0682542ffb563b4ea00fdecda4b8363e46f6a}
      - {version: 1.0.96, chartVersion: 1.0.96, digest: 7b4b5a6a1f2085c8f56fd4251b6472d2cbde2dfb56a4f399332164629e248802}
      - {version: 1.0.97, chartVersion: 1.0.97, digest: be917acac5e56aed6d8eac15ad16f6a1b387a4660ec311cafc4fe0a5e44a203e}
      - {version: 1.0.98, chartVersion: 1.0.98, digest: 96e0c34177f7c47e7b749b5a182e78b7d61ad0720b3a97ffb4809f77cd66d8d4}
      - {version: 1.0.100, chartVersion: 1.0.100, digest: 7bafbb35c37e8fdf1e6f6cb589f4544eb299327ca8b8c963884d8f9810fa0cf9}
      - {version: 1.0.101, chartVersion: 1.0.101, digest: aabc7357a35d907f33b6f0af658f5f96ced0bae4ab7795aeeaf06ace75b96793}
      - {version: 1.0.103, chartVersion: 1.0.103, digest: f0edf2e159d8520376bb5e01d84a749e2b65d86f9d7daf52e6c7da10a805931b}
      - {version: 1.0.104, chartVersion: 1.0.104, digest: 1e4dc44f51715a1aa3fd2b0ca9737f83be58a072ddae93406deecc85b0aa95c9}
      - {version: 1.0.105, chartVersion: 1.0.105, digest: eed66b4c132ba72a098f04be7ca4a8375123f4a51a2413b69c9ce5d67e4f5033}
      - {version: 1.0.106, chartVersion: 1.0.106, digest: ff887f137eb800bf19565d35f43a3aa4cc98abc9ed0a1b9df506ab82819cc8d2}
      - {version: 1.0.107, chartVersion: 1.0.107, digest: fa645494b369f0513d110d21b5ad7adcb15f67e56189d8e73b369a38d10dd058}
      - {version: 1.0.108, chartVersion: 1.0.108, digest: 812688ffbd69e69034433acf87106044c742a646d7e409aac4458cf05c089668}
      - {version: 1.0.110, chartVersion: v1.0.110, digest: a2e2a71cca26f98908dc8c9fc76b98189cb97ded2d139b12eb339b0d146c67bc}
      - {version: 1.0.112, chartVersion: v1.0.112, digest: 7386c83bacd2c722d2e5e922d93653218be846a8cf71eeb4c68593a09e22c1d7}
      - {version: 1.0.114, chartVersion: 1.0.114, digest: b626a59e29131f9d09421fc29a167a9c348a22fe612793c4a133da433954cc4f}
      - {version: 1.0.115, chartVersion: 1.0.115, digest: b21663a79f2624f2785a04cde6bb116d1e76f1e86d39a2d6adb480cf742679ea}
      - {version: 1.0.116, chartVersion: 1.0.116, digest: 367cdf692c687ac79037c9839b2087e32eadd5ce4ccf7a34d30b19f02cf796db}
      - {version: 1.0.119, chartVersion: 1.0.119, digest: e91d54d876fce01a3b6da33ab980c5584762ab26519e784ccc016241248e546a}
      - {version: 1.0.120, chartVersion: 1.0.120, digest: f36ed659664f6427afde2059e60fe2bdc0b7ff6ba3c52d3bb2d48f98f4816f13}
      - {version: 1.0.121, chartVersion: 1.0.121, digest: d828f816005e0719e6aca7e227cb75c1b333ad1f06470a866a0f530b36cbec33}
  - version: "1.1"
    releases:
      - {version: 1.1.0, chartVersion: 1.1.0, digest: 75c8661afc3609a19e177b26f1ef4e7b7402a4f3b5639a00ab108089c7d25370}
  - version: "1.2"
    releases:
      - {version: 1.2.0, chartVersion: 1.2.0, digest: ef9ffa498d3bf36fd4a56995557e70b9af5e3cedd1f6f61bd504c5749809fe3a}
      - {version: 1.2.1, chartVersion: 1.2.1, digest: d7c1a155618948e818801bc37693763e076ff86f5979cf32b3f12f96612d1f32}
  - version: "1.3"
    releases:
      - {version: 1.3.0, chartVersion: 2.0.0, otherCharts: [1.3.0], digest: 1f8e548e966b8bc5c4f6b765c633f0f9958eb8aea6ec13b4bc2477e7dc07a75a}
  - version: "1.4"
    releases:
      - {version: 1.4.0, chartVersion: 2.1.0, digest: 611d7b3f87660543df9ecb253a8eecff92a8e3c2cca3a67ec6bab8aa815ccb4a}
      - {version: 1.4.1, chartVersion: 2.1.2, otherCharts: [2.1.1], digest: 841b46e0df8a91e9178e53e02d28f881ec0c935578d6b9626bb4bd7152f4a90c}
      - {version: 1.4.2, chartVersion: 2.1.3, digest: 7b8747fe6543b9d202a99453c4dbda5dc4461c2f077c5456bed8b6ecddb1ca51}
      - {version: 1.4.4, chartVersion: 2.1.4, digest: 001f96a14d17cb75e9cebdfec3706d9ffbd9a3160fa5f87a0dc7ce3397c7d846}
      - {version: 1.4.5, chartVersion: 2.1.5, digest: 700a25a826f21221f316c73e9607ce3dbc64d6cdc37a214e1500455b5f697ad5}
      - {version: 1.4.6, chartVersion: 2.2.0, digest: 9f51cf6f394c7ba50ff8776fdcbcf314244632d9781c2d66518c0a53f23a3422}
      - {version: 1.4.7, chartVersion: 2.2.2, digest: 2888c4c5cf6895bd479c0ec749b48ba13f77d0040fa9693eadf1fe02350d0954}
      - {version: 1.4.8, chartVersion: 2.2.3, digest: 3c8e54dacf0307641cb68c0444fa77faf716fe0e25f553d0152db081c4b55630}
      - {version: 1.4.9, chartVersion: 2.2.4, digest: 41f55712c4b232daad48471fb9974a1421b6a571409f0ca1080fa03f165800c0}
      - {version: 1.4.10, chartVersion: 2.2.5, digest: 24ff11145849b5054ca6c854114c63c84e8ebddc89d27877d5791f67efeb1034}
      - {version: 1.4.11, chartVersion: 2.2.6, digest: f063684e0be721c16f0edba20c0252bef63e7d4a48965317ad9760d4292378e0}
      - {version: 1.4.12, chartVersion: 2.2.7, digest: e241c03fa3b146cc8ceb66bc16f5c74c0b1db7a00fc88a8f2ce0bf19325c5c5c}
      - {version: 1.4.13, chartVersion: 2.2.8, digest: a4e15bf42e6afacafcd2bc8604b53addac34308706062d6c37d864ebe343d560}
      - {version: 1.4.14, chartVersion: 2.2.9, digest: 06bf8413cc7b17e875039391d975c670c4620ec70c9a6e99edbdba5e11dec991}
      - {version: 1.4.15, chartVersion: 2.2.10, digest: 7a5bf71b4cab3831b2d9aee5935dc2745a64a7cda565cc14363ec283d109c569}
      - {version: 1.4.16, chartVersion: 2.2.11, digest: 3c587e013f37369a67e2c2e6e1f2f7a6efe00cc3d38063eeb567c426529ddc92}
      - {version: 1.4.17, chartVersion: 2.2.12, digest: 8f745b263099ed57bad737e1e719f05ebc9fc2582f4e7b179e08affe81ad3b45}
