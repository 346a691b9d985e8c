#include<bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
string ed="123456780";
unordered_map<string,int> d;
unordered_map<string,pair<string,int> > pre;
int dx[]={-1,0,1,0},dy[]={0,1,0,-1};
const char* nm[]={"上","右","下","左"};
int f(string s){
    int r=0;
    for(int i=0;i<9;i++)if(s[i]!='0'){int t=s[i]-'1';r+=abs(i/3-t/3)+abs(i%3-t%3);}
    return r;
}
int main(){
    string st;
    printf("输入初始状态,空格用0表示:\n");
    for(int i=0;i<9;i++){char c;cin>>c;st+=c;}
    priority_queue<PIS,vector<PIS>,greater<PIS> > q;
    q.push({f(st),st});d[st]=0;
    int cnt=0;
    while(q.size()){
        string s=q.top().second;q.pop();cnt++;
        if(s==ed)break;
        int k=s.find('0');
        for(int i=0;i<4;i++){
            int a=k/3+dx[i],b=k%3+dy[i];
            if(a<0||a>2||b<0||b>2)continue;
            string t=s;swap(t[k],t[a*3+b]);
            if(!d.count(t)||d[t]>d[s]+1){
                d[t]=d[s]+1;pre[t]={s,i};
                q.push({d[t]+f(t),t});
            }
        }
    }
    //cout<<d.size()<<endl;
    if(!d.count(ed)){puts("无解");return 0;}
    vector<int> v;
    for(string s=ed;s!=st;s=pre[s].first)v.push_back(pre[s].second);
    printf("搜索次数:%d\n步数:%d\n空格移动顺序:",cnt,d[ed]);
    for(int i=v.size()-1;i>=0;i--)printf("%s ",nm[v[i]]);
    puts("");
}
